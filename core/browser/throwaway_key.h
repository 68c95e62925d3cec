#pragma once

#include <openssl/ssl.h>

#include <string>

#include "core/base/handle.h"

namespace trawl {

/// The key with which the proxy ends the browser's TLS. It is made for one run and never leaves memory.
struct ThrowawayKey {
  Handle<SSL_CTX, SSL_CTX_free> context;
  std::string digest;  ///< Base64 of the public key's SHA-256: the one key that Chromium is told to accept.
};

ThrowawayKey make_throwaway_key();

}  // namespace trawl
