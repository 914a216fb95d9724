#include "common/crypto/cipher.hpp"

#include <nettle/aes.h>
#include <nettle/gcm.h>
#include <nettle/memops.h>
#include <nettle/nettle-meta.h>

#include <bit>
#include <cstdint>
#include <span>

#include "common/codec/bytes.hpp"
#include "common/protocol/entropy.hpp"

namespace hopline {
namespace {

// Nettle's state for one datagram at a time.
class Gcm {
 public:
  // The hash's key is quicker to work out than to fetch from memory, where it would have lain for 50 ms.
  void begin(const CipherKey& key, const Nonce& nonce, ByteView header) {
    rounds_ = key.rounds();
    gcm_set_key(&hash_key_, rounds_, nettle_aes128.encrypt);
    gcm_set_iv(&context_, &hash_key_, nonce.size(), nonce.data());
    gcm_update(&context_, &hash_key_, header.size(), header.data());
  }

  void encrypt(ByteView plain, std::span<std::uint8_t> hidden) {
    gcm_encrypt(&context_, &hash_key_, rounds_, nettle_aes128.encrypt, plain.size(), hidden.data(),
                plain.data());
  }

  void decrypt(ByteView hidden, std::span<std::uint8_t> plain) {
    gcm_decrypt(&context_, &hash_key_, rounds_, nettle_aes128.encrypt, hidden.size(), plain.data(),
                hidden.data());
  }

  Tag finish() {
    Tag tag{};
    gcm_digest(&context_, &hash_key_, rounds_, nettle_aes128.encrypt, tag.size(), tag.data());
    return tag;
  }

 private:
  gcm_ctx context_{};
  gcm_key hash_key_{};
  const void* rounds_ = nullptr;
};

// To clear the 4 kB of a new one for each datagram would take longer than the rest.
thread_local Gcm gcm;

}  // namespace

CipherKey::CipherKey(const Secret& secret) {
  aes128_ctx expanded{};
  aes128_set_encrypt_key(&expanded, secret.data());
  rounds_ = std::bit_cast<decltype(rounds_)>(expanded);
}

Tag encrypt(const CipherKey& key, const Nonce& nonce, ByteView header, ByteView plain,
            std::span<std::uint8_t> hidden) {
  gcm.begin(key, nonce, header);
  gcm.encrypt(plain, hidden);
  return gcm.finish();
}

bool decrypt(const CipherKey& key, const Nonce& nonce, ByteView header, ByteView hidden, Tag tag,
             std::span<std::uint8_t> plain) {
  gcm.begin(key, nonce, header);
  gcm.decrypt(hidden, plain);

  // In constant time.
  return memeql_sec(gcm.finish().data(), tag.data(), tag.size()) != 0;
}

}  // namespace hopline
