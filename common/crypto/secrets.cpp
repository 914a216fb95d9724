#include "common/crypto/secrets.hpp"

#include <openssl/rand.h>

#include <stdexcept>
#include <tuple>

#include "common/protocol/entropy.hpp"

namespace hopline {

Secret make_secret() {
  Secret secret{};
  const int result = RAND_bytes(secret.data(), std::tuple_size_v<Secret>);
  if (result != 1) throw std::runtime_error("OpenSSL has no source of random numbers");
  return secret;
}

}  // namespace hopline
