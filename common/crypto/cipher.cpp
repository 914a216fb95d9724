#include "common/crypto/cipher.hpp"

#include <openssl/evp.h>

#include <cstdint>
#include <memory>
#include <new>
#include <span>
#include <stdexcept>
#include <tuple>

#include "common/codec/bytes.hpp"
#include "common/protocol/entropy.hpp"

namespace hopline {
namespace {

using CipherContext = std::unique_ptr<EVP_CIPHER_CTX, void (*)(EVP_CIPHER_CTX*)>;

// As OpenSSL numbers them.
enum class Direction : std::uint8_t { decrypt = 0, encrypt = 1 };

void must_succeed(int result) {
  if (result != 1) throw std::runtime_error("OpenSSL cannot run AES-128-GCM");
}

CipherContext make_context() {
  CipherContext context(EVP_CIPHER_CTX_new(), EVP_CIPHER_CTX_free);
  if (!context) throw std::bad_alloc();

  must_succeed(EVP_CipherInit_ex(context.get(), EVP_aes_128_gcm(), nullptr, nullptr, nullptr, 1));
  return context;
}

// One context serves a whole thread, and is given the key afresh for each datagram. That is cheaper than
// fetching a context of the connection's own from memory, where it has lain for 50 ms.
EVP_CIPHER_CTX* begin(Direction direction, const Secret& key, const Nonce& nonce, ByteView header) {
  thread_local const CipherContext context = make_context();
  must_succeed(EVP_CipherInit_ex(context.get(), nullptr, nullptr, key.data(), nonce.data(),
                                 static_cast<int>(direction)));

  int written = 0;
  must_succeed(
      EVP_CipherUpdate(context.get(), nullptr, &written, header.data(), static_cast<int>(header.size())));
  return context.get();
}

void transform(EVP_CIPHER_CTX* context, ByteView in, std::span<std::uint8_t> out) {
  int written = 0;
  must_succeed(EVP_CipherUpdate(context, out.data(), &written, in.data(), static_cast<int>(in.size())));
}

int finish(EVP_CIPHER_CTX* context) {
  int written = 0;
  return EVP_CipherFinal_ex(context, nullptr, &written);
}

}  // namespace

Tag encrypt(const Secret& key, const Nonce& nonce, ByteView header, ByteView plain,
            std::span<std::uint8_t> hidden) {
  EVP_CIPHER_CTX* context = begin(Direction::encrypt, key, nonce, header);
  transform(context, plain, hidden);
  must_succeed(finish(context));

  Tag tag{};
  must_succeed(EVP_CIPHER_CTX_ctrl(context, EVP_CTRL_AEAD_GET_TAG, std::tuple_size_v<Tag>, tag.data()));
  return tag;
}

bool decrypt(const Secret& key, const Nonce& nonce, ByteView header, ByteView hidden, Tag tag,
             std::span<std::uint8_t> plain) {
  EVP_CIPHER_CTX* context = begin(Direction::decrypt, key, nonce, header);
  transform(context, hidden, plain);

  must_succeed(EVP_CIPHER_CTX_ctrl(context, EVP_CTRL_AEAD_SET_TAG, std::tuple_size_v<Tag>, tag.data()));
  return finish(context) == 1;
}

}  // namespace hopline
