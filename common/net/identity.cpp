#include "common/net/identity.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <openssl/pem.h>
#include <openssl/x509.h>

#include <array>
#include <memory>
#include <span>

#include "common/protocol/address.hpp"
#include "common/system/files.hpp"

namespace hopline {
namespace {

using Key = std::unique_ptr<EVP_PKEY, decltype(&EVP_PKEY_free)>;
using Certificate = std::unique_ptr<X509, decltype(&X509_free)>;
using Bio = std::unique_ptr<BIO, decltype(&BIO_free)>;

constexpr std::size_t largest_pem = std::size_t{1024} * 1024;

std::string pem_from(auto write) {
  const Bio bio(BIO_new(BIO_s_mem()), &BIO_free);
  if (!bio || write(bio.get()) != 1) throw std::runtime_error("OpenSSL cannot write a certificate");
  std::string pem(BIO_ctrl_pending(bio.get()), '\0');
  BIO_read(bio.get(), pem.data(), static_cast<int>(pem.size()));
  return pem;
}

Bio reading(const std::string& pem) {
  return {BIO_new_mem_buf(pem.data(), static_cast<int>(pem.size())), &BIO_free};
}

Certificate self_signed(const Key& key) {
  constexpr int days = 100 * 365;
  Certificate certificate(X509_new(), &X509_free);
  X509* x509 = certificate.get();
  const bool made =
      key && x509 != nullptr && X509_set_version(x509, X509_VERSION_3) == 1 &&
      ASN1_INTEGER_set(X509_get_serialNumber(x509), 1) == 1 &&
      X509_gmtime_adj(X509_getm_notBefore(x509), 0) != nullptr &&
      X509_time_adj_ex(X509_getm_notAfter(x509), days, 0, nullptr) != nullptr &&
      X509_NAME_add_entry_by_txt(X509_get_subject_name(x509), "CN", MBSTRING_ASC,
                                 reinterpret_cast<const unsigned char*>("Hopline"), -1, -1, 0) == 1 &&
      X509_set_issuer_name(x509, X509_get_subject_name(x509)) == 1 && X509_set_pubkey(x509, key.get()) == 1 &&
      X509_sign(x509, key.get(), EVP_sha256()) > 0;
  if (!made) throw std::runtime_error("OpenSSL cannot make a certificate");
  return certificate;
}

}  // namespace

Identity make_identity() {
  const Key key(EVP_PKEY_Q_keygen(nullptr, nullptr, "EC", "P-256"), &EVP_PKEY_free);
  const Certificate certificate = self_signed(key);
  return {pem_from([&](BIO* bio) { return PEM_write_bio_X509(bio, certificate.get()); }),
          pem_from([&](BIO* bio) {
            return PEM_write_bio_PrivateKey(bio, key.get(), nullptr, nullptr, 0, nullptr, nullptr);
          }),
          fingerprint_of(certificate.get())};
}

Identity load_identity(const std::filesystem::path& certificate, const std::filesystem::path& key) {
  Identity identity{read_file(certificate, largest_pem), read_file(key, largest_pem), ""};
  const auto no_password = [](char*, int, int, void*) { return -1; };
  const Certificate x509(
      PEM_read_bio_X509(reading(identity.certificate_pem).get(), nullptr, no_password, nullptr), &X509_free);
  if (!x509) throw std::runtime_error(fmt::format("{} holds no PEM certificate", certificate.string()));
  const Key secret(PEM_read_bio_PrivateKey(reading(identity.key_pem).get(), nullptr, no_password, nullptr),
                   &EVP_PKEY_free);
  if (!secret || X509_check_private_key(x509.get(), secret.get()) != 1) {
    throw std::runtime_error(
        fmt::format("{} holds no unencrypted PEM key for that certificate", key.string()));
  }
  identity.fingerprint = fingerprint_of(x509.get());
  return identity;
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
  std::array<std::uint8_t, EVP_MAX_MD_SIZE> digest{};
  if (!certificate || X509_pubkey_digest(certificate, EVP_sha256(), digest.data(), nullptr) != 1) return "";
  return fmt::format("{:02x}", fmt::join(std::span(digest).first(fingerprint_length / 2), ""));
}

}  // namespace hopline
