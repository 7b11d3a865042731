/** Something lasting about the user, which every session knows. */
export interface Fact {
  id: number;
  text: string;
  createdAt: string;
}
