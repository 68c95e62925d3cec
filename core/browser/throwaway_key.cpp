#include "core/browser/throwaway_key.h"

#include <openssl/sha.h>

#include <array>
#include <vector>

#include "core/base/error.h"

namespace trawl {
namespace {

std::string digest_of(const EVP_PKEY* key) {
  std::vector<unsigned char> encoded(static_cast<std::size_t>(i2d_PUBKEY(key, nullptr)));
  unsigned char* cursor = encoded.data();
  i2d_PUBKEY(key, &cursor);
  std::array<unsigned char, SHA256_DIGEST_LENGTH> digest{};
  SHA256(encoded.data(), encoded.size(), digest.data());
  std::array<unsigned char, 64> base64{};
  const int length = EVP_EncodeBlock(base64.data(), digest.data(), digest.size());
  return {base64.begin(), base64.begin() + length};
}

}  // namespace

ThrowawayKey make_throwaway_key() {
  const Handle<EVP_PKEY, EVP_PKEY_free> key(EVP_PKEY_Q_keygen(nullptr, nullptr, "EC", "P-256"));
  const Handle<X509, X509_free> certificate(X509_new());
  Handle<SSL_CTX, SSL_CTX_free> context(SSL_CTX_new(TLS_server_method()));
  if (!key || !certificate || !context) throw Error("OpenSSL cannot make a key for the browser's proxy");

  constexpr long day = 86400;
  X509_set_version(certificate.get(), X509_VERSION_3);
  ASN1_INTEGER_set(X509_get_serialNumber(certificate.get()), 1);
  X509_gmtime_adj(X509_getm_notBefore(certificate.get()), -day);
  X509_gmtime_adj(X509_getm_notAfter(certificate.get()), 365 * day);
  X509_NAME* name = X509_get_subject_name(certificate.get());
  X509_NAME_add_entry_by_txt(name, "CN", MBSTRING_ASC, reinterpret_cast<const unsigned char*>("trawl"), -1, -1, 0);
  X509_set_issuer_name(certificate.get(), name);
  X509_set_pubkey(certificate.get(), key.get());
  if (!X509_sign(certificate.get(), key.get(), EVP_sha256()) ||
      !SSL_CTX_use_certificate(context.get(), certificate.get()) || !SSL_CTX_use_PrivateKey(context.get(), key.get())) {
    throw Error("OpenSSL cannot make a certificate for the browser's proxy");
  }
  return {std::move(context), digest_of(key.get())};
}

}  // namespace trawl
