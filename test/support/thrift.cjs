// Preloaded into the servers that tests start. Hashing and compressing at full strength took a
// large share of those tests' time, and the tests of the site and of the players' commands go without this.
const crypto = require('node:crypto');
const zlib = require('node:zlib');

const { scrypt } = crypto;
crypto.scrypt = (password, salt, length, options, done) =>
  scrypt(password, salt, length, { ...options, N: 2 }, done);

const { brotliCompress } = zlib;
zlib.brotliCompress = (bytes, _options, done) =>
  brotliCompress(bytes, { params: { [zlib.constants.BROTLI_PARAM_QUALITY]: 1 } }, done);
