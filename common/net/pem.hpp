// OpenSSL's keys and certificates, read from PEM.
#pragma once

#include <openssl/bio.h>
#include <openssl/evp.h>
#include <openssl/x509.h>

#include <memory>
#include <string>
#include <vector>

namespace hopline {

using PrivateKey = std::unique_ptr<EVP_PKEY, decltype(&EVP_PKEY_free)>;
using Certificate = std::unique_ptr<X509, decltype(&X509_free)>;
using Bio = std::unique_ptr<BIO, decltype(&BIO_free)>;

// In their order: a server's own, and then those of its issuers.
std::vector<Certificate> certificates_in(const std::string& pem);

// Null if there is none, or if it is encrypted.
PrivateKey key_in(const std::string& pem);

}  // namespace hopline
