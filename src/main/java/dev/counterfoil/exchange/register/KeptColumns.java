package dev.counterfoil.exchange.register;

import static java.util.Objects.requireNonNull;

import dev.counterfoil.exchange.columns.FileColumn;
import dev.counterfoil.exchange.columns.FileTable;
import dev.counterfoil.exchange.columns.TableOptions;
import dev.counterfoil.model.Column;
import dev.counterfoil.model.Message;
import dev.counterfoil.model.Settings;
import dev.counterfoil.model.Texts;
import dev.counterfoil.values.Register;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Turns an old list's further columns into own columns of the counter, and names those that are left out. */
final class KeptColumns {
    /** The headings of all further columns. */
    final Set<String> offered = new LinkedHashSet<>();

    /** Where the kept ones stand in the first table. */
    final Set<Integer> places = new HashSet<>();

    final Map<String, Column.Type> types = new LinkedHashMap<>();
    final List<Message> notes = new ArrayList<>();

    /** The headings of those that hold something and are not kept. */
    final Set<String> leftOut = new LinkedHashSet<>();

    private final DateOrders orders;
    private final OddCells odd;
    private final Map<String, ExtraColumn> wanted = new LinkedHashMap<>();
    private final Map<String, Map<String, String>> values = new HashMap<>();

    /** Reads the columns whose headings pass {@code keep}, for the numbers of a register that came from these tables. */
    KeptColumns(
            List<FileTable> tables,
            RegisterFile register,
            TableOptions options,
            @Nullable Settings counter,
            Predicate<String> keep) {
        orders = new DateOrders(tables.get(0), options);
        this.odd = register.oddCells;
        for (FileTable table : tables) {
            Map<Integer, ExtraColumn> here = new LinkedHashMap<>();
            Set<String> titles = new HashSet<>();
            for (FileColumn column : table.furtherColumns()) {
                String title = title(column, titles);
                offered.add(title);
                if (keep.test(title)) {
                    here.put(column.index(), wanted.computeIfAbsent(title, unused -> new ExtraColumn(column, table)));
                } else if (!column.isEmpty()) {
                    leftOut.add(title);
                }
            }
            if (table.equals(tables.get(0))) {
                places.addAll(here.keySet());
            }
            if (!here.isEmpty()) {
                gather(table, register, here);
            }
        }
        if (!leftOut.isEmpty()) {
            notes.add(Message.of("column.left-out", List.copyOf(leftOut)));
        }
        choose(counter == null ? Settings.named("new").build() : counter);
    }

    /** Returns a heading as a title that a column can have, and that no other of its table has. */
    private static String title(FileColumn column, Set<String> taken) {
        String brief = plainTitle(column);
        String title = brief;
        for (int copy = 2; Column.isBuiltIn(title) || !taken.add(Texts.fold(title)); copy++) {
            title = brief + " " + copy;
        }
        return title;
    }

    static String plainTitle(FileColumn column) {
        String plain = column.label().replaceAll("[\\s\\p{Cc}=]+", " ").strip();
        return plain.isEmpty()
                ? FileColumn.letter(column.index())
                : plain.replaceFirst("(?s)(.{50}).+", "$1").strip();
    }

    private void gather(FileTable table, RegisterFile register, Map<Integer, ExtraColumn> columns) {
        Set<String> reused = register.laterUses().stream()
                .map(line -> Texts.fold(line.number()))
                .collect(Collectors.toSet());
        orders.turnTo(table);
        table.read(
                row -> {
                    String number =
                            table.values().hasNumber(row) ? table.values().number(row) : "";
                    if (register.findPlace(number)
                            .filter(first -> first.equals(row.place()) || !reused.contains(Texts.fold(number)))
                            .isPresent()) {
                        columns.forEach((index, column) -> {
                            table.values().requireLegible(row, row.cell(index).text());
                            column.add(number, row, index);
                        });
                        orders.add(row);
                    }
                },
                (why, place) -> {});
    }

    /** Where there is no room for all, amounts and dates go before texts, and those before empty columns. */
    private void choose(Settings counter) {
        wanted.forEach((title, column) -> column.findDisagreement()
                .ifPresent(number -> notes.add(Message.of("column.rows-differ", title, number))));
        wanted.values().removeIf(column -> column.findDisagreement().isPresent());
        List<String> noRoom = wanted.keySet().stream()
                .filter(title -> counter.findColumn(title).isEmpty())
                .sorted(Comparator.comparing((String title) ->
                                requireNonNull(wanted.get(title)).isEmpty())
                        .thenComparing(
                                title -> requireNonNull(wanted.get(title)).likelyType() == Column.Type.TEXT))
                .skip(Column.MOST - counter.columns().size())
                .toList();
        wanted.keySet().removeAll(noRoom);
        wanted.forEach((title, column) -> {
            Column.Type type = type(title, column, counter);
            types.put(title, type);
            values.put(title, column.values(type, orders::decide));
            column.odd(type).forEach((number, found) -> odd.add(number, title, found.cell(), found.place()));
            if (type == Column.Type.TEXT && column.currencies().size() > 1) {
                notes.add(Message.of("column.currencies", title, column.currencies()));
            } else if (type == Column.Type.AMOUNT
                    && counter.findColumn(title).isPresent()
                    && !column.currencies().isEmpty()) {
                notes.add(Message.of("column.currency-dropped", title, column.currencies()));
            }
        });
        if (!types.isEmpty()) {
            notes.add(Message.of(
                    "column.kept",
                    types.entrySet().stream()
                            .map(kept -> Message.of("column.with-type", kept.getKey(), word(kept.getValue())))
                            .toList()));
        }
        if (!noRoom.isEmpty()) {
            notes.add(Message.of("column.no-room", Column.MOST, noRoom));
        }
    }

    /** A column that the counter has keeps its type, and stops the import if the file's is of another kind altogether. */
    private static Column.Type type(String title, ExtraColumn column, Settings counter) {
        Column.Type type = counter.findColumn(title).map(Column::type).orElseGet(column::likelyType);
        column.requireOneCurrency(title, type);
        if (!column.suits(type)) {
            throw column.findMisfit(title, type).orElseThrow();
        }
        return type;
    }

    static Message word(Column.Type type) {
        return switch (type) {
            case TEXT -> Message.of("column.type.text");
            case AMOUNT -> Message.of("column.type.amount");
            case DATE -> Message.of("column.type.date");
            case TICK -> Message.of("column.type.tick");
        };
    }

    Register.Line fill(Register.Line line) {
        if (values.isEmpty()) {
            return line;
        }
        Map<String, String> own = new HashMap<>();
        values.forEach((title, byNumber) -> own.put(title, byNumber.getOrDefault(Texts.fold(line.number()), "")));
        return new Register.Line(line.number(), line.date(), line.reference(), line.voided(), own, Map.of());
    }
}
