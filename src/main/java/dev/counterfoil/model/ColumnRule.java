package dev.counterfoil.model;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** How a column's value follows from others. It names them by id, so renaming one changes nothing. */
public sealed interface ColumnRule {
    /** Returns the ids of the columns that it reads. */
    List<Integer> inputs();

    /** Returns its result as it is stored, or null while what it reads is empty. */
    @Nullable
    String result(Map<Integer, String> values, @Nullable LocalDate date);

    /** Writes it as {@link #parse} reads it. */
    String write(IntFunction<String> titles);

    /** A percentage of an amount, rounded to two decimals and half away from zero. */
    record Percent(int of, BigDecimal percent) implements ColumnRule {
        private static final Pattern WRITTEN = Pattern.compile("(.+?)\\h*[*×]\\h*(-?\\d{1,4}([.,]\\d{1,6})?)\\h*%");

        @Override
        public List<Integer> inputs() {
            return List.of(of);
        }

        @Override
        public @Nullable String result(Map<Integer, String> values, @Nullable LocalDate date) {
            return Column.findAmount(values.get(of))
                    .map(amount -> amount.multiply(percent).movePointLeft(2).setScale(2, RoundingMode.HALF_UP))
                    .map(Column::stored)
                    .orElse(null);
        }

        @Override
        public String write(IntFunction<String> titles) {
            return titles.apply(of) + " * " + percent.toPlainString() + "%";
        }
    }

    /** The sum of those amounts that are filled. It alone cannot be typed over. */
    record Sum(List<Integer> inputs) implements ColumnRule {
        @Override
        public @Nullable String result(Map<Integer, String> values, @Nullable LocalDate date) {
            return inputs.stream()
                    .flatMap(id -> Column.findAmount(values.get(id)).stream())
                    .reduce(BigDecimal::add)
                    .map(Column::stored)
                    .orElse(null);
        }

        @Override
        public String write(IntFunction<String> titles) {
            return inputs.stream().map(titles::apply).collect(Collectors.joining(" + "));
        }

        /** A title may have a plus of its own, so each part is as long as it must be to name a column. */
        private static Sum parse(String text, Function<String, Optional<Integer>> ids) {
            List<Integer> inputs = new ArrayList<>();
            String title = "";
            for (String part : text.split("\\+", -1)) {
                Optional<Integer> id = ids.apply(title + part);
                id.ifPresent(inputs::add);
                title = id.isPresent() ? "" : title + part + "+";
            }
            if (!title.isEmpty() || inputs.size() < 2) {
                throw InvalidInputException.because("rule.unreadable", text);
            }
            return new Sum(List.copyOf(inputs));
        }
    }

    /** So many days after the document's date. */
    record Days(int days) implements ColumnRule {
        private static final Pattern WRITTEN = Pattern.compile("(\\p{L}+)\\h*\\+\\h*(\\d{1,4})");

        @Override
        public List<Integer> inputs() {
            return List.of();
        }

        @Override
        public @Nullable String result(Map<Integer, String> values, @Nullable LocalDate date) {
            return date == null ? null : Period.checked(date.plusDays(days)).toString();
        }

        @Override
        public String write(IntFunction<String> titles) {
            return "date + " + days;
        }
    }

    /** Reads {@code Net * 19%}, {@code Net + VAT} or {@code date + 30}; {@code ids} finds a column by its title. */
    static ColumnRule parse(String written, Function<String, Optional<Integer>> ids) {
        String text = Texts.required(Message.of("rule.name"), written, 1_500).replaceFirst("^=\\h*", "");
        Matcher days = Days.WRITTEN.matcher(text);
        if (days.matches() && Message.of("document.name.date").isSpelled(days.group(1))) {
            return new Days(Integer.parseInt(days.group(2)));
        }
        Matcher percent = Percent.WRITTEN.matcher(text);
        if (percent.matches()) {
            return new Percent(
                    ids.apply(percent.group(1))
                            .orElseThrow(() -> InvalidInputException.because("rule.unreadable", text)),
                    new BigDecimal(percent.group(2).replace(',', '.')));
        }
        return Sum.parse(text, ids);
    }
}
