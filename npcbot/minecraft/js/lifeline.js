// Ends this process when its parent goes: the system closes the pipe on standard input even after a SIGKILL.
process.stdin.on('end', () => process.exit(0))
process.stdin.resume()
// A pipe can be unreferenced, so a program that has finished its work still exits.
process.stdin.unref?.()
