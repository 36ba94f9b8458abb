// A chosen file, as the server takes it.

const LARGEST_MIB = 10;

/** Throws an Error whose message is for the person. */
export async function encodeFiles(files) {
  if (files.reduce((sum, file) => sum + file.size, 0) > LARGEST_MIB * 2 ** 20) {
    throw new Error(`An upload can be at most ${LARGEST_MIB} MiB.`);
  }
  return Promise.all(files.map(encode));
}

function encode(file) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve({ name: file.name, base64: reader.result.split(";base64,")[1] ?? "" });
    reader.onerror = () => reject(new Error(`${file.name} could not be read.`));
    reader.readAsDataURL(file);
  });
}
