// All that Python calls through JSPyBridge.
const fs = require('node:fs')
const net = require('node:net')
const util = require('node:util')
require('../lifeline')

// Until then it is added to, so that starting again does not wipe out why the last process stopped.
const LOG_BYTES = 1e6

/** @param {number} port The doorbell's. @param {string} log */
exports.open = (port, log) => {
  // Standard output is the user's and standard error is the bridge's.
  const file = fs.openSync(log, (fs.statSync(log, { throwIfNoEntry: false })?.size ?? 0) < LOG_BYTES ? 'a' : 'w')
  console.log = console.info = console.warn = console.error = console.debug = (...parts) => fs.writeSync(file, util.format(...parts) + '\n')
  process.removeAllListeners('warning').on('warning', warning => console.error(warning))
  process.on('uncaughtException', error => console.error(error))
  // Ctrl-C reaches this process too, but Python decides when it ends.
  process.on('SIGINT', () => {})
  require('./requests').ringOn(net.connect({ port, host: '127.0.0.1', noDelay: true }).on('close', () => process.exit(0)))
}

/** @param {string} json */
exports.exchange = json => require('./requests').exchange(json)
