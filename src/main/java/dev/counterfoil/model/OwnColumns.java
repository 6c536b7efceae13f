package dev.counterfoil.model;

import static java.util.Objects.requireNonNull;

import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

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
        return with(counter, new Column(all.size() + 1, title, type));
    }

    OwnColumns with(String counter, Column column) {
        if (find(column.title()).filter(other -> other.id() != column.id()).isPresent()) {
            throw InvalidInputException.because("column.title-taken", counter, column.title());
        }
        return new OwnColumns(Stream.concat(all.stream().filter(other -> other.id() != column.id()), Stream.of(column))
                .sorted(Comparator.comparingInt(Column::id))
                .toList());
    }

    /** Refuses a rule that does not suit the types of its columns, or that leads back to itself. */
    void requireSoundRules() {
        for (Column column : inWorkingOrder()) {
            ColumnRule rule = requireNonNull(column.rule());
            Column.Type needed = rule instanceof ColumnRule.Days ? Column.Type.DATE : Column.Type.AMOUNT;
            Stream.concat(Stream.of(column), rule.inputs().stream().map(this::withId))
                    .forEach(used -> SettingsFit.check(
                            used.type() == needed,
                            Message.of(
                                    "rule.wrong-type",
                                    column.title(),
                                    written(rule),
                                    used.title(),
                                    Message.of("column.type." + needed.word()))));
        }
    }

    Column withId(int id) {
        return all.get(id - 1);
    }

    String written(ColumnRule rule) {
        return rule.write(id -> withId(id).title());
    }

    /** See {@link Settings#workOut}. */
    Map<Integer, String> workOut(
            Map<Integer, String> before,
            @Nullable LocalDate dateBefore,
            Map<Integer, String> given,
            @Nullable LocalDate date) {
        Map<Integer, String> after = new TreeMap<>(before);
        after.putAll(given);
        // Such a row is older than its rules, or was imported, so nobody has cleared what it lacks.
        boolean neverWorkedOut = all.stream()
                .anyMatch(column -> column.rule() instanceof ColumnRule.Sum sum
                        && !Objects.equals(sum.result(before, dateBefore), before.get(column.id())));
        for (Column column : inWorkingOrder()) {
            ColumnRule rule = requireNonNull(column.rule());
            String result = Objects.toString(column.stored(rule.result(after, date)), "");
            String earlier = Objects.toString(rule.result(before, dateBefore), "");
            String typed = given.get(column.id());
            boolean isSum = rule instanceof ColumnRule.Sum;
            if (isSum && typed != null && !typed.isEmpty() && !typed.equals(result)) {
                throw InvalidInputException.because(
                        "rule.contradicted", column.title(), written(rule), result.isEmpty() ? "–" : result, typed);
            }
            String stood = before.getOrDefault(column.id(), "");
            boolean follows = isSum || earlier.equals(stood) || (neverWorkedOut && stood.isEmpty());
            if (typed == null ? follows && !result.equals(earlier) : isSum) {
                after.put(column.id(), result);
            }
        }
        after.values().removeIf(String::isEmpty);
        return after;
    }

    /** Returns the columns that have a rule, each after those that it reads. */
    private List<Column> inWorkingOrder() {
        List<Column> order = new ArrayList<>();
        List<Column> waiting = new ArrayList<>(all);
        waiting.removeIf(column -> column.rule() == null);
        while (!waiting.isEmpty()) {
            Column next = waiting.stream()
                    .filter(column -> requireNonNull(column.rule()).inputs().stream()
                            .map(this::withId)
                            .noneMatch(waiting::contains))
                    .findFirst()
                    .orElseThrow(() -> InvalidInputException.because(
                            "rule.circle", waiting.stream().map(Column::title).toList()));
            waiting.remove(next);
            order.add(next);
        }
        return order;
    }
}
