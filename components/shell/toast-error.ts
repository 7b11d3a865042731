/** `toast.error` for the page's first load, which leaves the toasts' code to arrive just after it. */
export const toastError = (text: string) => void import('sonner').then(({ toast }) => toast.error(text));
