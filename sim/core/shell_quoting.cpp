#include "sim/core/shell_quoting.hpp"

#include <algorithm>
#include <string_view>

namespace sandtable {
namespace {

/// Whether the word has only letters, digits and these `marks`.
bool is_plain_word(std::string_view word, std::string_view marks) {
    return !word.empty() && std::ranges::all_of(word, [&](char c) {
        return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || (c >= '0' && c <= '9') || marks.contains(c);
    });
}

std::string posix_word(std::string_view word) {
    if (is_plain_word(word, "/:._-+")) return std::string(word);
    std::string quoted = "'";
    for (const char character : word) quoted += character == '\'' ? std::string(R"('\'')") : std::string(1, character);
    return quoted + "'";
}

std::string powershell_word(std::string_view word) {
    // PowerShell splits a word such as `-a.b` in two.
    if (is_plain_word(word, word.starts_with('-') ? "-_" : R"(\/:._-)")) return std::string(word);
    std::string quoted = "'";
    for (const char character : word) {
        quoted += character;
        if (character == '\'') quoted += character;
        // PowerShell also takes these for quotes.
        for (const std::string_view mark : {"‘", "’", "‚", "‛"}) {
            if (quoted.ends_with(mark)) quoted += mark;
        }
    }
    return quoted + "'";
}

/// Writes a Windows command line. A program takes `\"` for a quote in the text, but cmd.exe takes it for the start or
/// end of a quoted part. So the two can disagree on what is quoted, and each character is quoted for the one that it
/// matters to. The other way to write a quote, `""`, means different things to different programs.
class WindowsCommandWriter {
public:
    explicit WindowsCommandWriter(bool is_for_cmd) : is_for_cmd_(is_for_cmd) {}

    void add(std::string_view word) {
        if (!line_.empty()) line_ += ' ';
        if (!is_plain_word(word, R"(\/:._-)")) toggle_quotes();
        for (const char character : word) {
            if (is_for_cmd_) {
                add_for_cmd(character == '\n' || character == '\r' ? ' ' : character);
            } else {
                add_character(character);
            }
        }
        if (program_sees_quoted_) toggle_quotes();
    }

    [[nodiscard]] const std::string& line() const { return line_; }

private:
    void add_for_cmd(char character) {
        const bool is_blank = character == ' ' || character == '\t';
        const bool is_operator = std::string_view("&|<>^()").contains(character);
        if ((is_blank && !program_sees_quoted_) || (is_operator && !cmd_sees_quoted_)) toggle_quotes();
        add_character(character);
        // Nothing escapes a percent sign. But it begins no variable if another follows, here one that expands to
        // nothing.
        if (character == '%') line_ += "%cd:~,%";
    }

    void add_character(char character) {
        if (character == '"') {
            double_last_backslashes();
            line_ += '\\';
            cmd_sees_quoted_ = !cmd_sees_quoted_;
        }
        line_ += character;
    }

    void toggle_quotes() {
        double_last_backslashes();
        line_ += '"';
        program_sees_quoted_ = !program_sees_quoted_;
        cmd_sees_quoted_ = !cmd_sees_quoted_;
    }

    /// Backslashes are escapes only in front of a quote.
    void double_last_backslashes() { line_.append(line_.size() - (line_.find_last_not_of('\\') + 1), '\\'); }

    bool is_for_cmd_;
    bool program_sees_quoted_ = false;
    bool cmd_sees_quoted_ = false;
    std::string line_;
};

std::string windows_command(std::span<const std::string> words, bool is_for_cmd) {
    WindowsCommandWriter writer(is_for_cmd);
    for (const std::string& word : words) writer.add(word);
    return writer.line();
}

std::string joined_shell_words(std::span<const std::string> words, std::string (*quote)(std::string_view)) {
    std::string line;
    for (const std::string& word : words) line.append(line.empty() ? "" : " ").append(quote(word));
    return line;
}

std::string powershell_command(std::span<const std::string> words) {
    // PowerShell's versions each damage such words in their own way. After `--%`, they all leave the line alone.
    const auto is_damaged = [](const std::string& word) {
        return word.empty() || word.contains('"') || word.ends_with('\\');
    };
    if (std::ranges::any_of(words, is_damaged)) {
        const std::string line = windows_command(words, true);
        // cmd.exe would remove a quote that begins its command.
        return (line.starts_with('"') ? "cmd --% /c @" : "cmd --% /c ") + line;
    }
    const std::string line = joined_shell_words(words, powershell_word);
    return line.starts_with('\'') ? "& " + line : line;
}

}  // namespace

std::string shell_command(Shell shell, std::span<const std::string> words) {
    if (shell == Shell::posix) return joined_shell_words(words, posix_word);
    if (shell == Shell::powershell) return powershell_command(words);
    return windows_command(words, shell == Shell::cmd);
}

std::string text_for_variable(Shell shell, std::string text) {
    if (shell != Shell::cmd) return text;
    std::ranges::replace(text, '"', '\'');
    std::ranges::replace_if(text, [](char character) { return character == '\n' || character == '\r'; }, ' ');
    // A last backslash would escape the closing quote.
    return text.ends_with('\\') ? text + ' ' : text;
}

}  // namespace sandtable
