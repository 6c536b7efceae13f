package dev.counterfoil.tasks;

import static java.util.Objects.requireNonNullElse;

import dev.counterfoil.model.Column;
import dev.counterfoil.model.DateSpan;
import dev.counterfoil.model.Filter;
import dev.counterfoil.model.InvalidInputException;
import dev.counterfoil.model.Language;
import dev.counterfoil.model.Message;
import dev.counterfoil.model.Setting;
import dev.counterfoil.model.Settings;
import dev.counterfoil.model.View;
import java.util.function.UnaryOperator;

/** The starting point for invoices with amounts: columns, rules and views, named in the office's language. */
public final class WithAmounts {
    private WithAmounts() {}

    /** {@code percent} is the rate of the tax, with or without its sign. */
    public static Settings addTo(Settings counter, String percent, Language language) {
        UnaryOperator<String> word = key -> language.say(Message.of(key));
        String net = word.apply("amounts.net");
        String tax = word.apply("amounts.tax");
        String due = word.apply("amounts.due");
        String paid = word.apply("amounts.paid");
        if (!percent.strip().matches("\\d{1,2}([.,]\\d{1,4})?\\h*%?")) {
            throw InvalidInputException.because("amounts.no-rate", percent);
        }
        Settings columns = counter.toBuilder()
                .set(
                        Setting.REFERENCE_TITLE,
                        requireNonNullElse(counter.find(Setting.REFERENCE_TITLE), word.apply("amounts.customer")))
                .addColumn(net, Column.Type.AMOUNT)
                .addColumn(tax, Column.Type.AMOUNT)
                .addColumn(word.apply("amounts.gross"), Column.Type.AMOUNT)
                .addColumn(due, Column.Type.DATE)
                .addColumn(paid, Column.Type.DATE)
                .addColumn(word.apply("amounts.address"), Column.Type.TEXT)
                .columnRule(tax, net + " * " + percent.replace("%", "") + "%")
                .columnRule(word.apply("amounts.gross"), net + " + " + tax)
                .columnRule(due, "date + 30")
                .changeColumn(paid, column -> column.withLater(true))
                .build();
        Filter unpaid = Filter.ALL.withEmpty(columns.column(paid));
        return columns.toBuilder()
                .view(View.of(word.apply("amounts.unpaid"), unpaid))
                .view(View.of(
                        word.apply("amounts.overdue"),
                        unpaid.within(DateSpan.of(columns.column(due), DateSpan.Named.BEFORE_TODAY))))
                .build();
    }
}
