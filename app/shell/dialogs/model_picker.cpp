#include "app/shell/dialogs/model_picker.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "app/players/api/model_check.hpp"
#include "app/ui/table.hpp"
#include "app/ui/test_dump.hpp"
#include "sim/core/number_text.hpp"

namespace sandtable::app {
namespace {

constexpr std::size_t picker_rows_shown = 11;
constexpr std::size_t max_filter_length = 80;
constexpr std::size_t max_key_length = 1000;

template <class Value>
bool has_arrived(const std::future<Value>& future) {
    return future.valid() && future.wait_for(std::chrono::seconds(0)) == std::future_status::ready;
}

/// `ollama/llama` for `model:ollama/llama`, and `ollama` for the provider itself.
std::string_view picker_label(std::string_view name) {
    if (name.starts_with("model:")) name.remove_prefix(name.find(':') + 1);
    if (name.ends_with('/')) name.remove_suffix(1);
    return name;
}

}  // namespace

ModelPicker::ModelPicker(players::HostedPlayers& players, std::string title, bool offers_clients,
                         ChoiceHandler on_choice)
    : players_(&players),
      title_(std::move(title)),
      offers_clients_(offers_clients),
      on_choice_(std::move(on_choice)),
      filter_(max_filter_length),
      key_(max_key_length, ui::TextField::Content::secret) {
    filter_.focus();
    start_search();
}

void ModelPicker::start_search() {
    if (search_.valid()) return;
    search_ = std::async(std::launch::async, [this, sources = players_->sources()] {
        return players::search_for_players(sources, [this] { return is_closing_.load(); });
    });
}

std::vector<ModelPicker::Row> ModelPicker::matching_rows() const {
    const auto matches = [&](std::string_view name) {
        return (offers_clients_ || name.starts_with("model:")) &&
               std::ranges::all_of(split(filter_.text(), ' '), [key = normalize_key(picker_label(name))](auto word) {
                   return key.contains(normalize_key(word));
               });
    };
    std::vector<Row> rows;
    for (const players::PlayerSource& source : sources_) {
        for (const std::string& player : source.players) {
            if (matches(player)) rows.push_back({player, &source});
        }
    }
    for (const players::PlayerSource& source : sources_) {
        if (!source.problem.empty() && matches(source.name)) rows.push_back({source.name, &source});
    }
    return rows;
}

MenuChoice ModelPicker::draw(MatchController& controller) {
    if (has_arrived(search_)) sources_ = search_.get();
    if (has_arrived(check_) && finish_check(controller) == MenuChoice::close) return MenuChoice::close;

    ui::Panel panel("model_picker", ui::window_rect().centred({900, table_height(picker_rows_shown) + 196}),
                    ui::PanelKind::dialog);
    const bool closed = panel.title_bar(title_);
    Rect top = panel.rest.cut_top(32, ui::gap);
    if (panel.button(top.cut_right(110, ui::gap), "picker.refresh", search_.valid() ? "Looking…" : "Look again",
                     {.enabled = !search_.valid()}))
        start_search();
    const std::string last_filter = filter_.text();
    filter_.draw(panel, top, "picker.search", "Search");
    if (filter_.text() != last_filter) chosen_ = 0;
    // A click on the search field takes the keyboard back from the key's.
    if (filter_.is_focused()) back_out();

    const std::vector<Row> rows = matching_rows();
    chosen_ = std::min(chosen_, std::max<std::size_t>(rows.size(), 1) - 1);
    const auto clicked = draw_rows(panel, panel.rest.cut_top(table_height(picker_rows_shown), 10), rows);
    if (!key_variable_.empty()) draw_key_field(panel, panel.rest.cut_top(32, 6));
    panel.clip(panel.rest.grown(4));
    panel.paragraph(panel.rest,
                    message_.empty() ? "Click a model to choose it. Nothing is spent before Test or Start." : message_,
                    ui::small.coloured(message_colour_));
    panel.unclip();
    ui::test_dump::record_fact("picker.message", message_);
    ui::test_dump::record_number("picker.rows", static_cast<double>(rows.size()));
    ui::test_dump::record_number("picker.searching", search_.valid() ? 1 : 0);
    if (closed) return MenuChoice::close;
    if (!clicked) return MenuChoice::none;
    chosen_ = *clicked;
    return activate(rows[chosen_], controller);
}

std::optional<std::size_t> ModelPicker::draw_rows(const ui::Panel& panel, const Rect& box, std::span<const Row> rows) {
    const std::array<std::string, 3> heading{"Model", "", ""};
    const TableLayout layout{.name = "picker",
                             .rows = rows.size(),
                             .widths = {150, 0, 70},
                             .heading = heading,
                             .first_numeric_column = heading.size(),
                             .chosen = chosen_,
                             .scrolls_to_chosen = std::exchange(scrolls_to_chosen_, false),
                             .ends_in_button = true};
    if (rows.empty())
        panel.text(box, search_.valid() ? "Looking for models…" : "Nothing has that name.",
                   ui::body.coloured(ui::muted).centred());
    return draw_table(panel, box, layout, [&](std::size_t index, std::span<const Rect> cells) {
        const Row& row = rows[index];
        ui::test_dump::record_fact(fmt::format("picker.{}", index), row.name);
        if (!row.source->problem.empty()) {
            panel.text(cells[0], picker_label(row.name), ui::label.coloured(ui::muted));
            panel.text({cells[1].low, cells[2].high},
                       row.source->wanted_key.empty() ? row.source->problem : "Needs a key. Click to give it one.",
                       ui::small_muted);
            return;
        }
        if (!row.name.starts_with("model:")) {
            panel.text(cells[0], row.name, ui::label);
            return panel.text({cells[1].low, cells[2].high},
                              "Uses your own login. A budget may not stop it before the match ends.", ui::small_muted);
        }
        panel.text({cells[0].low, cells[1].high}, picker_label(row.name), ui::label);
        if (panel.button(cells[2].grown(0, -3), fmt::format("picker.{}.test", index), "Test",
                         {.enabled = !check_.valid(), .hint = "Asks it for one tool call, which costs a few tokens"}))
            start_check(row.name, true);
    });
}

void ModelPicker::draw_key_field(const ui::Panel& panel, Rect line) {
    const bool has_key = !trimmed(key_.text()).empty();
    if (panel.button(line.cut_right(120, ui::narrow_gap), "picker.key.save", "Use and save",
                     {.enabled = has_key, .hint = "Saves it in the data folder, in a file that only you can read"}))
        return use_key(true);
    if (panel.button(line.cut_right(110, ui::gap), "picker.key.use", "Use (Enter)",
                     {.primary = true, .enabled = has_key, .hint = "Keeps it only until Sandtable closes"}))
        return use_key(false);
    key_.draw(panel, line, "picker.key", "Paste the key for " + key_variable_);
}

void ModelPicker::use_key(bool saves) {
    players::KeyStore& keys = players_->sources().keys;
    const std::string key(trimmed(key_.text()));
    if (key.empty()) return;
    keys.set(key_variable_, key);
    const auto saved = saves ? keys.save(key_variable_, key) : Result<>();
    saved ? show_message("", ui::muted) : show_message(saved.error().message, ui::danger);
    back_out();
    search_ = {};
    start_search();
}

MenuChoice ModelPicker::activate(const Row& row, MatchController& controller) {
    back_out();
    if (!row.source->problem.empty()) {
        show_message(row.source->problem, ui::accent);
        key_variable_ = row.source->wanted_key;
        if (key_variable_.empty()) return MenuChoice::none;
        filter_.unfocus();
        key_.focus();
    } else if (row.name.starts_with("model:")) {
        start_check(row.name, false);
    } else {
        const auto ready = players_->prepare(row.name);
        return choose(ready ? Result<std::string>(row.name) : pass_on(ready), controller);
    }
    return MenuChoice::none;
}

void ModelPicker::start_check(const std::string& player, bool is_test) {
    if (check_.valid()) return;
    check_is_test_ = is_test;
    show_message(fmt::format("{} {}…", is_test ? "Testing" : "Checking", picker_label(player)), ui::muted);
    check_ = std::async(std::launch::async, [this, player, is_test, sources = players_->sources()] {
        const auto found = players::find_model(picker_label(player), sources);
        const auto depth = is_test ? players::CheckDepth::tool_call : players::CheckDepth::free;
        return found ? players::check_model(*found, depth, [this] { return is_closing_.load(); }) : found;
    });
}

MenuChoice ModelPicker::finish_check(MatchController& controller) {
    auto profile = check_.get();
    if (!profile || !check_is_test_)
        return choose(profile ? players_->add_checked(std::move(*profile)) : pass_on(profile), controller);
    show_message(fmt::format("{} works: it answered with a tool call. It plays with a context of {} tokens.",
                             profile->name, with_commas(profile->context_tokens.value())),
                 ui::success);
    return MenuChoice::none;
}

MenuChoice ModelPicker::choose(const Result<std::string>& player, MatchController& controller) {
    if (!player) {
        show_message(player.error().message, ui::danger);
        return MenuChoice::none;
    }
    on_choice_(*player, controller);
    return MenuChoice::close;
}

void ModelPicker::show_message(std::string message, Colour colour) {
    message_ = std::move(message);
    message_colour_ = colour;
}

MenuChoice ModelPicker::handle_key(const InputEvent& event, MatchController& controller) {
    if (!key_variable_.empty()) {
        if (event.key == key::enter) use_key(false);
        return MenuChoice::none;
    }
    const std::vector<Row> rows = matching_rows();
    if (event.key == key::up && chosen_ > 0) --chosen_;
    if (event.key == key::down && chosen_ + 1 < rows.size()) ++chosen_;
    scrolls_to_chosen_ = true;
    return event.key == key::enter && chosen_ < rows.size() ? activate(rows[chosen_], controller) : MenuChoice::none;
}

bool ModelPicker::back_out() {
    if (key_variable_.empty()) return false;
    key_variable_.clear();
    key_.set_text("");
    key_.unfocus();
    filter_.focus();
    return true;
}

}  // namespace sandtable::app
