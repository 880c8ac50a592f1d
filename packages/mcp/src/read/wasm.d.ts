/** The bundler turns each into a string: Brotli, in base64. */
declare module "*.wasm" {
  const packed: string;
  export default packed;
}
