import { setFigureFolder } from "../../compat/figures/output/destination.ts";

// A test that draws must not leave files in the checkout.
setFigureFolder(null);
