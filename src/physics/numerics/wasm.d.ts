/** The compiled code of an AssemblyScript file in `wasm/`. */
declare module '*.ts?wasm' {
  const code: Uint8Array;
  export default code;
}
