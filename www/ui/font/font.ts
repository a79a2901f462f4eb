// Figtree, by The Figtree Project Authors, under the licence in OFL.txt. The file is the Latin one of
// @fontsource-variable/figtree 5.3.0, cut with fonttools to weights 400 to 700, Latin-1 and our punctuation.
import { fromBase64 } from "../../../npm/unpack.ts";
import { logFailure } from "../../engine/errors.ts";
import address from "./figtree.woff2?inline";

/** A shadow root cannot declare a font, so the document gets it. Given as bytes, it passes any page's policy. */
export function addFont(owner: Document): Promise<unknown> {
  const bytes = fromBase64(address.split(",")[1]);
  const face = new FontFace("mazescope Figtree", bytes, { weight: "400 700" });
  owner.fonts.add(face);
  return face.loaded.catch((error) => logFailure("load the font", error));
}
