// Large values that are never changed, and whose copies cost nothing.
#pragma once

#include <memory>
#include <string>
#include <string_view>

namespace clearspan {

/// Copies share the value, so that neither a duplicate nor the undo history grows with it.
template <class Value>
class Shared {
public:
    Shared() : Shared(Value()) {}
    explicit Shared(Value value) : m_value(std::make_shared<const Value>(std::move(value))) {}

    const Value& operator*() const { return *m_value; }
    const Value* operator->() const { return m_value.get(); }
    bool operator==(const Shared& other) const { return m_value == other.m_value || *m_value == *other.m_value; }

private:
    std::shared_ptr<const Value> m_value;
};

/// The bytes of a file.
class Blob {
public:
    Blob() = default;
    explicit Blob(std::string bytes) : m_bytes(std::make_shared<const std::string>(std::move(bytes))) {}

    std::string_view bytes() const { return m_bytes ? *m_bytes : std::string_view(); }
    bool operator==(const Blob& other) const { return m_bytes == other.m_bytes || bytes() == other.bytes(); }

private:
    std::shared_ptr<const std::string> m_bytes;
};

}  // namespace clearspan
