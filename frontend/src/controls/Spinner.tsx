import { LoaderCircle } from "lucide-react";

export const Spinner = () => <LoaderCircle className="spinner" size={18} aria-hidden />;
