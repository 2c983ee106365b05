#pragma once

#include <filesystem>
#include <map>
#include <string>

#include "sim/core/result.hpp"

namespace sandtable::players {

/// Finds a key by the name of its environment variable: one typed in this run, else the variable's, else a saved one.
class KeyStore {
public:
    KeyStore() = default;
    explicit KeyStore(std::filesystem::path folder) : folder_(std::move(folder)) {}

    /// Empty if there is none.
    [[nodiscard]] std::string find(const std::string& variable) const;
    /// Says that `find` has no key, and what to do.
    [[nodiscard]] std::string missing_key_text(const std::string& variable) const;
    /// Keeps the key until the program exits.
    void set(const std::string& variable, std::string key) { typed_.insert_or_assign(variable, std::move(key)); }
    /// Writes the key to a file that only this user can read.
    [[nodiscard]] Result<> save(const std::string& variable, const std::string& key) const;

private:
    std::filesystem::path folder_;
    std::map<std::string, std::string> typed_;
};

}  // namespace sandtable::players
