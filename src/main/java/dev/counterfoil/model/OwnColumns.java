package dev.counterfoil.model;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** A counter's own columns, in the order of their ids. The counter's name serves only for refusals. */
record OwnColumns(List<Column> all) {
    static final OwnColumns NONE = new OwnColumns(List.of());

    Optional<Column> find(String title) {
        return all.stream()
                .filter(column -> Texts.fold(column.title()).equals(Texts.fold(title)))
                .findFirst();
    }

    Column named(String counter, String title) {
        return find(title).orElseThrow(() -> {
            List<String> titles = all.stream().map(Column::title).toList();
            return new InvalidInputException(
                    titles.isEmpty()
                            ? Message.of("column.none", counter, title)
                            : Message.of("column.missing", counter, title, titles));
        });
    }

    OwnColumns adding(String counter, String title, Column.Type type) {
        if (all.size() >= Column.MOST) {
            throw InvalidInputException.because("column.too-many", counter, Column.MOST);
        }
        return with(counter, new Column(all.size() + 1, title, type, false));
    }

    OwnColumns renaming(String counter, String title, String newTitle) {
        Column column = named(counter, title);
        return with(counter, new Column(column.id(), newTitle, column.type(), column.hidden()));
    }

    OwnColumns hiding(String counter, String title, boolean hidden) {
        Column column = named(counter, title);
        return with(counter, new Column(column.id(), column.title(), column.type(), hidden));
    }

    private OwnColumns with(String counter, Column column) {
        if (find(column.title()).filter(other -> other.id() != column.id()).isPresent()) {
            throw InvalidInputException.because("column.title-taken", counter, column.title());
        }
        return new OwnColumns(Stream.concat(all.stream().filter(other -> other.id() != column.id()), Stream.of(column))
                .sorted(Comparator.comparingInt(Column::id))
                .toList());
    }
}
