// Puts the window, and what the core says in it, into the user's language.
#pragma once

#include <QLocale>
#include <QTranslator>

namespace clearspan {

/// In force while it lives, which must be from before the window is made. With no catalogue for the locale, and for
/// any text that the catalogue lacks, all stays English.
class Translation : public QTranslator {
public:
    explicit Translation(const QLocale& locale, const QString& folder = ":/translations");
    ~Translation() override;

    /// The catalogue has no contexts. It passes over a translation that would drop a name or a number.
    QString translate(const char* context, const char* english, const char* comment, int count) const override;

private:
    /// For Qt's own buttons and file dialogs.
    QTranslator m_qt;
};

}  // namespace clearspan
