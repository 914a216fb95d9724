// A server's key and certificate. Clients pin the key's fingerprint, and ask an authority only if it changes.
#pragma once

#include <filesystem>
#include <string>

struct x509_st;  // NOLINT(readability-identifier-naming): OpenSSL's name

namespace hopline {

struct Identity {
  std::string certificate_pem;  // with its chain, if it has one
  std::string key_pem;
  std::string fingerprint;
};

// A new key, with a certificate that it has signed itself.
Identity make_identity();

// The two may be one file. Throws, naming the file.
Identity load_identity(const std::filesystem::path& certificate, const std::filesystem::path& key);

// As `identity_file` holds one: its key and its certificate. Throws, naming `source`.
Identity identity_in(const std::string& pem, const std::string& source);

inline std::filesystem::path identity_file(const std::filesystem::path& folder) {
  return folder / "identity.pem";
}

// Loads the one that is kept in `folder`. The first call makes it.
Identity keep_identity(const std::filesystem::path& folder);

// Of the public key, so that a renewed certificate keeps it. Empty for no certificate.
std::string fingerprint_of(const x509_st* certificate);

}  // namespace hopline
