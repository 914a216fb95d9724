#include "common/protocol/secrets.hpp"

#include <openssl/crypto.h>
#include <openssl/evp.h>
#include <openssl/rand.h>

#include <stdexcept>

namespace hopline {
namespace {

std::array<std::uint8_t, 32> sha256_of(std::string_view text) {
  std::array<std::uint8_t, 32> digest{};
  if (EVP_Digest(text.data(), text.size(), digest.data(), nullptr, EVP_sha256(), nullptr) != 1) {
    throw std::runtime_error("OpenSSL cannot compute SHA-256");
  }
  return digest;
}

}  // namespace

Secret make_secret() {
  Secret secret{};
  if (RAND_bytes(secret.data(), std::tuple_size_v<Secret>) != 1) {
    throw std::runtime_error("OpenSSL has no source of random numbers");
  }
  return secret;
}

bool same_secret(const Secret& a, const Secret& b) {
  return CRYPTO_memcmp(a.data(), b.data(), a.size()) == 0;
}

bool same_password(std::string_view a, std::string_view b) {
  const auto digest = sha256_of(a);
  return CRYPTO_memcmp(digest.data(), sha256_of(b).data(), digest.size()) == 0;
}

}  // namespace hopline
