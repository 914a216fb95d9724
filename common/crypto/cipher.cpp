#include "common/crypto/cipher.hpp"

#include <nettle/aes.h>
#include <nettle/gcm.h>
#include <nettle/memops.h>
#include <nettle/nettle-meta.h>

#include <bit>
#include <cstdint>
#include <cstring>
#include <span>

#include "common/codec/bytes.hpp"
#include "common/protocol/entropy.hpp"

namespace hopline {
namespace {

// The rest of a context is quicker to work out than to fetch from memory, where it would have lain for 50 ms.
gcm_aes128_ctx& begin(const CipherKey& key, const Nonce& nonce, ByteView header) {
  thread_local gcm_aes128_ctx context{};
  std::memcpy(&context.cipher, key.rounds(), sizeof context.cipher);
  gcm_set_key(&context.key, &context.cipher, nettle_aes128.encrypt);

  gcm_aes128_set_iv(&context, nonce.size(), nonce.data());
  gcm_aes128_update(&context, header.size(), header.data());
  return context;
}

Tag finish(gcm_aes128_ctx& context) {
  Tag tag{};
  gcm_aes128_digest(&context, tag.size(), tag.data());
  return tag;
}

}  // namespace

CipherKey::CipherKey(const Secret& secret) {
  aes128_ctx expanded{};
  aes128_set_encrypt_key(&expanded, secret.data());
  rounds_ = std::bit_cast<decltype(rounds_)>(expanded);
}

Tag encrypt(const CipherKey& key, const Nonce& nonce, ByteView header, ByteView plain,
            std::span<std::uint8_t> hidden) {
  gcm_aes128_ctx& context = begin(key, nonce, header);
  gcm_aes128_encrypt(&context, plain.size(), hidden.data(), plain.data());
  return finish(context);
}

bool decrypt(const CipherKey& key, const Nonce& nonce, ByteView header, ByteView hidden, Tag tag,
             std::span<std::uint8_t> plain) {
  gcm_aes128_ctx& context = begin(key, nonce, header);
  gcm_aes128_decrypt(&context, hidden.size(), plain.data(), hidden.data());

  // In constant time.
  return memeql_sec(finish(context).data(), tag.data(), tag.size()) != 0;
}

}  // namespace hopline
