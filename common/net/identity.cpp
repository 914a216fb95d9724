#include "common/net/identity.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <openssl/asn1.h>
#include <openssl/bio.h>
#include <openssl/evp.h>
#include <openssl/pem.h>
#include <openssl/x509.h>

#include <array>
#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <span>
#include <stdexcept>
#include <string>
#include <vector>

#include "common/net/pem.hpp"
#include "common/protocol/address.hpp"
#include "common/system/files.hpp"

namespace hopline {
namespace {

constexpr std::size_t largest_pem = std::size_t{1024} * 1024;
// Clients ignore the dates of a key that they have pinned, so a certificate has no reason to expire.
constexpr int days_valid = 100 * 365;

void require_openssl(bool succeeded) {
  if (!succeeded) throw std::runtime_error("OpenSSL cannot make a certificate");
}

// What `write` puts into a BIO.
std::string pem_from(auto write) {
  const Bio bio(BIO_new(BIO_s_mem()), &BIO_free);
  require_openssl(bio != nullptr);
  require_openssl(write(bio.get()) == 1);

  std::string pem(BIO_ctrl_pending(bio.get()), '\0');
  BIO_read(bio.get(), pem.data(), static_cast<int>(pem.size()));
  return pem;
}

std::string pem_of(const Certificate& certificate) {
  return pem_from([&](BIO* bio) { return PEM_write_bio_X509(bio, certificate.get()); });
}

std::string pem_of(const PrivateKey& key) {
  return pem_from([&](BIO* bio) {
    return PEM_write_bio_PrivateKey(bio, key.get(), nullptr, nullptr, 0, nullptr, nullptr);
  });
}

Certificate self_signed(const PrivateKey& key) {
  Certificate certificate(X509_new(), &X509_free);
  X509* const x509 = certificate.get();
  require_openssl(x509 != nullptr);

  require_openssl(X509_set_version(x509, X509_VERSION_3) == 1);
  require_openssl(ASN1_INTEGER_set(X509_get_serialNumber(x509), 1) == 1);
  require_openssl(X509_gmtime_adj(X509_getm_notBefore(x509), 0) != nullptr);
  require_openssl(X509_time_adj_ex(X509_getm_notAfter(x509), days_valid, 0, nullptr) != nullptr);

  // It is its own issuer.
  X509_NAME* const subject = X509_get_subject_name(x509);
  const auto* const name = reinterpret_cast<const unsigned char*>("Hopline");
  require_openssl(X509_NAME_add_entry_by_txt(subject, "CN", MBSTRING_ASC, name, -1, -1, 0) == 1);
  require_openssl(X509_set_issuer_name(x509, subject) == 1);

  require_openssl(X509_set_pubkey(x509, key.get()) == 1);
  require_openssl(X509_sign(x509, key.get(), EVP_sha256()) > 0);
  return certificate;
}

// With its fingerprint. The sources are for errors.
Identity checked_identity(Identity given, const std::string& certificate_source,
                          const std::string& key_source) {
  const std::vector<Certificate> chain = certificates_in(given.certificate_pem);
  if (chain.empty()) throw std::runtime_error(fmt::format("{} holds no PEM certificate", certificate_source));

  const Certificate& x509 = chain.front();
  const PrivateKey private_key = key_in(given.key_pem);
  const bool keys_match = private_key && X509_check_private_key(x509.get(), private_key.get()) == 1;
  if (!keys_match)
    throw std::runtime_error(fmt::format("{} holds no unencrypted PEM key for that certificate", key_source));

  given.fingerprint = fingerprint_of(x509.get());
  return given;
}

}  // namespace

Identity make_identity() {
  const PrivateKey key(EVP_PKEY_Q_keygen(nullptr, nullptr, "EC", "P-256"), &EVP_PKEY_free);
  require_openssl(key != nullptr);

  const Certificate certificate = self_signed(key);
  return {pem_of(certificate), pem_of(key), fingerprint_of(certificate.get())};
}

Identity load_identity(const std::filesystem::path& certificate, const std::filesystem::path& key) {
  return checked_identity({read_file(certificate, largest_pem), read_file(key, largest_pem)},
                          certificate.string(), key.string());
}

Identity identity_in(const std::string& pem, const std::string& source) {
  return checked_identity({pem, pem}, source, source);
}

Identity keep_identity(const std::filesystem::path& folder) {
  const std::filesystem::path file = identity_file(folder);
  if (!is_there(file)) {
    const Identity made = make_identity();
    write_file(file, made.key_pem + made.certificate_pem, Readers::owner);
  }
  return load_identity(file, file);
}

std::string fingerprint_of(const x509_st* certificate) {
  if (!certificate) return "";

  std::array<std::uint8_t, EVP_MAX_MD_SIZE> digest{};
  const int result = X509_pubkey_digest(certificate, EVP_sha256(), digest.data(), nullptr);
  if (result != 1) return "";

  constexpr std::size_t digits_a_byte = 2;
  return fmt::format("{:02x}", fmt::join(std::span(digest).first(fingerprint_length / digits_a_byte), ""));
}

}  // namespace hopline
