package org.sluice.stores.sheet.xlsx;

import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.w3c.dom.Element;

/** A book's styles, to which those of the written cells are added unless they are there. */
final class StyleTable {
  private static final int FIRST_CUSTOM_FORMAT = 164;

  /** The lists in the order in which they must stand. */
  private static final List<String> LISTS =
      List.of("numFmts", "fonts", "fills", "borders", "cellStyleXfs", "cellXfs", "cellStyles");

  private final Element root;

  /** What every book must have is added if it is missing. */
  StyleTable(Element root) {
    this.root = root;
    ifEmpty("fonts", fonts -> font(fonts, false));
    ifEmpty(
        "fills",
        fills ->
            Stream.of("none", "gray125")
                .forEach(
                    kind -> Dom.add(Dom.add(fills, "fill"), "patternFill", "patternType", kind)));
    ifEmpty("borders", borders -> Dom.add(borders, "border"));
    ifEmpty("cellStyleXfs", styles -> style(styles, "0", 0));
    ifEmpty("cellXfs", styles -> cellStyle(styles, "0", 0));
    ifEmpty(
        "cellStyles",
        names -> Dom.add(names, "cellStyle", "name", "Normal", "xfId", "0", "builtinId", "0"));
  }

  int indexOf(CellForm form, int decimals) {
    Element styles = list("cellXfs");
    int font = form == CellForm.HEADING ? indexOf(font(list("fonts"), true)) : 0;
    Element style = cellStyle(styles, form.isText() ? "0" : formatId(form.code(decimals)), font);
    style.setAttributeNS(
        null,
        form == CellForm.HEADING
            ? "applyFont"
            : form.isText() ? "applyAlignment" : "applyNumberFormat",
        "1");
    if (form == CellForm.LINES) {
      Dom.add(style, "alignment", "wrapText", "1");
    }
    return indexOf(style);
  }

  private String formatId(String code) {
    Element formats = list("numFmts");
    for (Element format : Dom.children(formats)) {
      if (format.getAttribute("formatCode").equals(code)) {
        return format.getAttribute("numFmtId");
      }
    }
    // Conditional formats have numbers of the same series.
    var all = root.getElementsByTagNameNS("*", "numFmt");
    int id = FIRST_CUSTOM_FORMAT;
    for (int i = 0; i < all.getLength(); i++) {
      id = Dom.nextNumber((Element) all.item(i).getParentNode(), "numFmtId", id);
    }
    Dom.add(formats, "numFmt", "numFmtId", Integer.toString(id), "formatCode", code);
    count(formats);
    return Integer.toString(id);
  }

  /** Takes back an entry that has just been added, if its list had its equal. */
  private static int indexOf(Element added) {
    var list = (Element) added.getParentNode();
    List<Element> entries = Dom.children(list);
    int index =
        IntStream.range(0, entries.size())
            .filter(i -> entries.get(i).isEqualNode(added))
            .findFirst()
            .orElseThrow();
    if (index < entries.size() - 1) {
      list.removeChild(added);
    }
    count(list);
    return index;
  }

  private static Element font(Element fonts, boolean bold) {
    Element font = Dom.add(fonts, "font");
    if (bold) {
      Dom.add(font, "b");
    }
    Dom.add(font, "sz", "val", "11");
    Dom.add(font, "name", "val", "Calibri");
    return font;
  }

  private static Element style(Element styles, String format, int font) {
    return Dom.add(
        styles,
        "xf",
        "numFmtId",
        format,
        "fontId",
        Integer.toString(font),
        "fillId",
        "0",
        "borderId",
        "0");
  }

  /** One that is based on the book's first named style. */
  private static Element cellStyle(Element styles, String format, int font) {
    Element style = style(styles, format, font);
    style.setAttributeNS(null, "xfId", "0");
    return style;
  }

  private void ifEmpty(String name, Consumer<Element> filler) {
    Element list = list(name);
    if (Dom.children(list).isEmpty()) {
      filler.accept(list);
      count(list);
    }
  }

  private Element list(String name) {
    return Dom.child(root, name)
        .orElseGet(
            () -> {
              List<String> before = LISTS.subList(0, LISTS.indexOf(name));
              Element next =
                  Dom.children(root).stream()
                      .filter(each -> !before.contains(each.getLocalName()))
                      .findFirst()
                      .orElse(null);
              return (Element) root.insertBefore(Dom.add(root, name), next);
            });
  }

  private static void count(Element list) {
    list.setAttributeNS(null, "count", Integer.toString(Dom.children(list).size()));
  }
}
