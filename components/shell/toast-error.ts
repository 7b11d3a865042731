import { loadToast } from '../lazily';

export const toastError = (text: string) => void loadToast().then((toast) => toast.error(text));
