"""Writes images.json: small files that Pillow wrote, each with the samples that Pillow reads from it."""
import base64, io, json, pathlib
import numpy as np
from PIL import Image

rows, columns = np.mgrid[0:7, 0:11]
rgb = Image.fromarray(np.dstack([20 * columns + 9, 30 * rows + 40, 200 - 9 * (rows + columns)]).astype("uint8"))
grey = rgb.convert("L")
wide = Image.fromarray((rows * 9001 + columns * 257).astype("uint16"))
bits = Image.fromarray((rows + columns * columns) % 3 == 0)
rgba = Image.merge("RGBA", [*rgb.split(), grey])
FILES = {
    "rgb.png": (rgb, {}), "rgba.png": (rgba, {}), "grey.png": (grey, {}), "wide.png": (wide, {}), "bits.png": (bits, {}),
    "indexed.png": (rgb.quantize(9), {"bits": 4}),
    "rgb.bmp": (rgb, {}), "bits.bmp": (bits, {}), "indexed.bmp": (rgb.quantize(9), {}),
    "rgb.tif": (rgb, {}), "lzw.tif": (rgb, {"compression": "tiff_lzw", "tiffinfo": {317: 2}}), "wide.tif": (wide, {}),
    "packbits.tif": (grey, {"compression": "packbits"}), "deflate.tif": (rgba, {"compression": "tiff_adobe_deflate"}),
    "bits.tif": (bits, {}), "indexed.tif": (rgb.quantize(9), {}),
    "grey.pgm": (grey, {}), "rgb.ppm": (rgb, {}),
    "grey.jpg": (grey, {}), "rgb.jpg": (rgb, {"subsampling": 0}), "progressive.jpg": (rgb, {"subsampling": 0, "progressive": True}),
}

lines = []
for name, (image, options) in FILES.items():
    file = io.BytesIO()
    image.save(file, Image.registered_extensions()[pathlib.Path(name).suffix], **options)
    read = Image.open(file)
    samples = np.asarray(read.convert("RGB") if read.mode == "P" else read).astype(int)
    lines.append(json.dumps({"name": name, "file": base64.b64encode(file.getvalue()).decode(), "samples": samples.ravel("F").tolist()}, separators=(",", ":")))
pathlib.Path(__file__).with_suffix(".json").write_text("[\n" + ",\n".join(lines) + "\n]\n")
