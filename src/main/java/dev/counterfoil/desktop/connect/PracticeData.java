package dev.counterfoil.desktop.connect;

import dev.counterfoil.desktop.controls.ScreenTexts;
import dev.counterfoil.ledger.Book;
import dev.counterfoil.model.Options;
import dev.counterfoil.model.Request;
import dev.counterfoil.model.Restart;
import dev.counterfoil.model.Settings;
import java.time.Instant;
import java.time.InstantSource;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.time.temporal.ChronoUnit;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Function;

/** Three weeks in a made-up office, for the practice book. */
public final class PracticeData {

    private static final ScreenTexts TEXT = ConnectionLabels.TEXT;
    private static final int DAYS = 21;

    private PracticeData() {}

    /** Fills an empty book, which {@code open} opens as whoever the options name. */
    public static void fill(Function<Options, Book> open) {
        Instant began = Instant.now().minus(DAYS, ChronoUnit.DAYS);
        String deliveryNotes = TEXT.get("practice.delivery-notes");
        String creditNotes = TEXT.get("practice.credit-notes");
        String[] customers = TEXT.get("practice.customers").split(";", -1);
        AtomicReference<Instant> now = new AtomicReference<>(began);
        InstantSource clock = now::get;
        Options options = Options.defaults().withClock(clock.withZone(ZoneOffset.UTC));
        try (Book anna = open.apply(options.withActor("anna"));
                Book ben = open.apply(options.withActor("ben"))) {
            anna.create(Settings.named(deliveryNotes)
                    .pattern(ScreenTexts.COMMON.get("prefix.delivery-note") + "-{YY}{MM}-{N:3}")
                    .restart(Restart.MONTHLY)
                    .build());
            String credit = ScreenTexts.COMMON.get("prefix.credit-note");
            anna.create(Settings.named(creditNotes).pattern(credit + "-{N:4}").build(), credit + "-0011");
            Settings invoices = Settings.named(TEXT.get("practice.invoices"))
                    .pattern(ScreenTexts.COMMON.get("prefix.invoice") + "-{YYYY}-{N:4}")
                    .restart(Restart.YEARLY)
                    .build();
            anna.create(invoices, invoices.format(126, LocalDate.ofInstant(began, invoices.zone())));
            for (int day = 1; day < DAYS; day++) {
                now.set(began.plus(day, ChronoUnit.DAYS).minus(day * 37L % 180, ChronoUnit.MINUTES));
                Book clerk = day % 3 == 0 ? ben : anna;
                Request order = Request.one()
                        .withReference(TEXT.get("practice.order", customers[day % customers.length], 4100 + day * 3));
                if (day % 4 == 0) {
                    clerk.issue(deliveryNotes, order);
                }
                if (day % 9 == 0) {
                    clerk.issue(creditNotes, order);
                }
                String number = clerk.issue(invoices.name(), order).get(0).number();
                if (day == DAYS - 3) {
                    clerk.voidNumber(invoices.name(), number, TEXT.get("practice.void"));
                }
            }
        }
    }
}
