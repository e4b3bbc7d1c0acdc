#include "core/base/phrase.h"

#include <atomic>
#include <limits>

namespace clearspan {
namespace {

std::atomic<Translator>& currentTranslator() {
    static std::atomic<Translator> translator = nullptr;
    return translator;
}

std::string lookUp(const char* key, int count, const char* english) {
    const Translator translator = currentTranslator();
    std::string found = translator != nullptr ? translator(key, count) : std::string();
    if (found.empty()) {
        found = english;
    }
    return found;
}

std::string filled(const std::string& wording, std::span<const PhrasePart> parts, const std::string& count) {
    std::string text;
    for (std::size_t i = 0; i < wording.size(); ++i) {
        const char next = wording[i] == '%' ? wording[i + 1] : ' ';
        const auto place = static_cast<std::size_t>(next - '1');
        if (next == 'n' || place < parts.size()) {
            text += next == 'n' ? count : parts[place].text;
            ++i;
        } else {
            text += wording[i];
        }
    }
    return text;
}

}  // namespace

Translator setTranslator(Translator translator) { return currentTranslator().exchange(translator); }

std::string fillPhrase(const char* english, std::initializer_list<PhrasePart> parts) {
    return filled(lookUp(english, -1, english), parts, {});
}

std::string fillCounted(std::size_t count, const char* one, const char* many, std::span<const PhrasePart> parts) {
    const auto form = static_cast<int>(std::min<std::size_t>(count, std::numeric_limits<int>::max()));
    return filled(lookUp(one, form, count == 1 ? one : many), parts, std::to_string(count));
}

std::string translated(const std::string& markedTerm) { return lookUp(markedTerm.c_str(), -1, markedTerm.c_str()); }

}  // namespace clearspan
