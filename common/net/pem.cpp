#include "common/net/pem.hpp"

#include <openssl/bio.h>
#include <openssl/err.h>
#include <openssl/evp.h>
#include <openssl/pem.h>
#include <openssl/x509.h>

#include <string>
#include <utility>
#include <vector>

namespace hopline {
namespace {

Bio bio_reading(const std::string& pem) {
  return {BIO_new_mem_buf(pem.data(), static_cast<int>(pem.size())), &BIO_free};
}

// Without this, OpenSSL would ask at the terminal for an encrypted key's password.
int no_password(char* /*buffer*/, int /*size*/, int /*writing*/, void* /*context*/) { return -1; }

}  // namespace

std::vector<Certificate> certificates_in(const std::string& pem) {
  const Bio bio = bio_reading(pem);

  std::vector<Certificate> certificates;
  while (Certificate next{PEM_read_bio_X509(bio.get(), nullptr, no_password, nullptr), &X509_free})
    certificates.push_back(std::move(next));

  // OpenSSL takes the end of the text for an error.
  ERR_clear_error();
  return certificates;
}

PrivateKey key_in(const std::string& pem) {
  return {PEM_read_bio_PrivateKey(bio_reading(pem).get(), nullptr, no_password, nullptr), &EVP_PKEY_free};
}

}  // namespace hopline
