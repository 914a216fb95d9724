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

// One datagram's worth of GCM.
class Gcm {
 public:
  // The hash's key is quicker to work out than to fetch from memory, where it would have lain for 50 ms.
  Gcm(const CipherKey& key, const Nonce& nonce, ByteView header) : rounds_(key.rounds()) {
    gcm_set_key(&hash_key, rounds_, nettle_aes128.encrypt);
    gcm_set_iv(&context, &hash_key, nonce.size(), nonce.data());
    gcm_update(&context, &hash_key, header.size(), header.data());
  }

  void encrypt(ByteView plain, std::span<std::uint8_t> hidden) {
    gcm_encrypt(&context, &hash_key, rounds_, nettle_aes128.encrypt, plain.size(), hidden.data(),
                plain.data());
  }

  void decrypt(ByteView hidden, std::span<std::uint8_t> plain) {
    gcm_decrypt(&context, &hash_key, rounds_, nettle_aes128.encrypt, hidden.size(), plain.data(),
                hidden.data());
  }

  Tag finish() {
    Tag tag{};
    gcm_digest(&context, &hash_key, rounds_, nettle_aes128.encrypt, tag.size(), tag.data());
    return tag;
  }

 private:
  // Clearing these 4 kB each time would take longer than the rest.
  static inline thread_local gcm_ctx context{};
  static inline thread_local gcm_key hash_key{};

  const void* rounds_;
};

}  // namespace

CipherKey::CipherKey(const Secret& secret) {
  aes128_ctx expanded{};
  aes128_set_encrypt_key(&expanded, secret.data());
  rounds_ = std::bit_cast<decltype(rounds_)>(expanded);
}

Tag encrypt(const CipherKey& key, const Nonce& nonce, ByteView header, ByteView plain,
            std::span<std::uint8_t> hidden) {
  Gcm gcm(key, nonce, header);
  gcm.encrypt(plain, hidden);
  return gcm.finish();
}

bool decrypt(const CipherKey& key, const Nonce& nonce, ByteView header, ByteView hidden, Tag tag,
             std::span<std::uint8_t> plain) {
  Gcm gcm(key, nonce, header);
  gcm.decrypt(hidden, plain);

  // In constant time.
  return memeql_sec(gcm.finish().data(), tag.data(), tag.size()) != 0;
}

}  // namespace hopline
