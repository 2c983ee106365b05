#pragma once

#include <filesystem>
#include <vector>

#include "app/players/profiles/key_store.hpp"
#include "app/players/profiles/model_profile.hpp"
#include "sim/core/result.hpp"

namespace sandtable::players {

/// Where models' profiles and keys come from.
struct ModelSources {
    std::filesystem::path models_file;
    /// The user named the file, so it must exist.
    bool file_is_required = false;
    KeyStore keys;
};

/// What follows `model:` in a seat or an entrant. Empty if `text` names no model.
[[nodiscard]] std::optional<std::string> model_named_in(std::string_view text);

/// The profiles in the file. A file that is not required may be missing.
[[nodiscard]] Result<std::vector<ModelProfile>> load_profiles(const ModelSources& sources);

/// The profile that `PROVIDER/NAME` or a profile's name stands for, with its key.
[[nodiscard]] Result<ModelProfile> find_model(std::string_view name, const ModelSources& sources);

/// Fills in the profile's key. Refused if it is missing, or could not be a header's value.
[[nodiscard]] Result<ModelProfile> with_key(ModelProfile profile, const KeyStore& keys);

}  // namespace sandtable::players
