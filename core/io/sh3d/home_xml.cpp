#include <QByteArray>
#include <QXmlStreamReader>
#include "core/base/error.h"
#include "core/base/phrase.h"
#include "core/io/sh3d/node.h"

namespace clearspan::sh3d {

namespace {

Node readElement(QXmlStreamReader& xml, int depth) {
    if (depth > kDeepestGroup) {
        throw Error(phrase("%1: groups are nested too deeply.", describePlace(xml.lineNumber())));
    }
    Node node{xml.name().toString().toStdString(), xml.lineNumber()};
    for (const QXmlStreamAttribute& attribute : xml.attributes()) {
        node.attributes[attribute.name().toString().toStdString()] = attribute.value().toString().toStdString();
    }
    while (xml.readNextStartElement()) {
        if (xml.name() == u"text") {
            node.attributes["text"] = xml.readElementText().toStdString();
        } else if (Node child = readElement(xml, depth + 1); !xml.hasError()) {
            node.children.push_back(std::move(child));
        }
    }
    return node;
}

}  // namespace

Node readHomeXml(std::string_view xml, bool isCut) {
    QXmlStreamReader reader(QByteArrayView(xml).toByteArray());
    Node home = reader.readNextStartElement() ? readElement(reader, 0) : Node{"home"};
    if (reader.hasError() && (!isCut || reader.error() != QXmlStreamReader::PrematureEndOfDocumentError)) {
        throw Error(phrase("%1: %2", describePlace(reader.lineNumber()), reader.errorString().toStdString()));
    }
    if (home.kind != "home") {
        throw Error(phrase("Home.xml does not describe a home."));
    }
    return home;
}

}  // namespace clearspan::sh3d
