package dev.counterfoil.cli;

import static dev.counterfoil.model.RefusedException.Reason.CONFLICT;

import dev.counterfoil.exchange.columns.TableOptions;
import dev.counterfoil.exchange.register.SheetNumbering;
import dev.counterfoil.model.Allocation;
import dev.counterfoil.model.InvalidInputException;
import dev.counterfoil.model.Language;
import dev.counterfoil.model.Message;
import java.nio.file.Path;
import java.time.LocalDate;
import java.time.temporal.ChronoUnit;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The part of {@code issue} that numbers a sheet. */
public final class SheetOptions {
    @Option(names = "--from", paramLabel = "FILE")
    private @Nullable Path from;

    @Option(names = "--out", paramLabel = "FILE")
    private @Nullable Path to;

    @Mixin
    FileOptions reading;

    public boolean isAskedFor() {
        TableOptions options = reading.options();
        return from != null
                || to != null
                || !options.columns().isEmpty()
                || options.sheet() != null
                || options.encoding() != null
                || options.dateOrder() != null
                || !options.voidWords().isEmpty()
                || !options.fates().isEmpty();
    }

    public Exit run(
            Invocation invocation,
            String counter,
            @Nullable String code,
            @Nullable LocalDate date,
            @Nullable String key) {
        if (from == null || to == null) {
            throw InvalidInputException.because("files.sheet-needs-both");
        }
        Output out = invocation.out();
        SheetNumbering sheet = SheetNumbering.read(invocation.book(), counter, from, reading.options(), date)
                .forCode(code);
        sheet.notes().all().forEach(out::note);
        if (key == null) {
            sheet.findLikeness(invocation.book()).ifPresent(likeness -> {
                throw CONFLICT.because("files.sheet-alike", likeness);
            });
        }
        SheetNumbering.Result result = sheet.run(invocation.book(), key, to, Language.NEUTRAL);
        for (Allocation number : result.numbers()) {
            out.result(JsonLine.of(number), number.number());
        }
        result.numbers().stream()
                .map(Allocation::warning)
                .filter(Objects::nonNull)
                .forEach(out::warn);
        result.findFirstNumbered()
                .map(at -> at.truncatedTo(ChronoUnit.SECONDS))
                .ifPresent(at -> out.note(
                        key == null
                                ? Message.of("files.sheet-again", at)
                                : Message.of("files.sheet-again-by-key", at)));
        if (result.unwritten() != null) {
            out.error(Message.of("files.sheet-unwritten", result.unwritten()));
            return Exit.UNKNOWN;
        }
        out.note(
                sheet.kept() == 0
                        ? Message.of("files.sheet-written", to, sheet.toNumber())
                        : Message.of("files.sheet-written-kept", to, sheet.toNumber(), sheet.kept()));
        return Exit.DONE;
    }
}
