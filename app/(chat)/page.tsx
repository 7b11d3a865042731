/** The layout draws the chat that the address names. */
export default function NewChatPage() {
  return null;
}
