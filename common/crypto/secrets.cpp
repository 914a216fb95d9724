#include "common/crypto/secrets.hpp"

#include <openssl/evp.h>
#include <openssl/hmac.h>
#include <openssl/rand.h>

#include <algorithm>
#include <array>
#include <cstdint>
#include <stdexcept>
#include <tuple>

#include "common/codec/bytes.hpp"
#include "common/protocol/entropy.hpp"

namespace hopline {

Secret make_secret() {
  Secret secret{};
  const int result = RAND_bytes(secret.data(), std::tuple_size_v<Secret>);
  if (result != 1) throw std::runtime_error("OpenSSL has no source of random numbers");
  return secret;
}

Secret keyed_hash(ByteView key, ByteView bytes) {
  std::array<std::uint8_t, EVP_MAX_MD_SIZE> whole{};
  const std::uint8_t* result = HMAC(EVP_sha256(), key.data(), static_cast<int>(key.size()), bytes.data(),
                                    bytes.size(), whole.data(), nullptr);
  if (!result) throw std::runtime_error("OpenSSL cannot compute an HMAC");

  Secret half{};
  std::copy_n(whole.begin(), half.size(), half.begin());
  return half;
}

}  // namespace hopline
