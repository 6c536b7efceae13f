package dev.counterfoil.desktop.counters;

import dev.counterfoil.desktop.controls.Formats;
import dev.counterfoil.desktop.controls.ScreenTexts;
import dev.counterfoil.model.Settings;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** How a counter's rules read. */
public final class CounterTexts {
    static final ScreenTexts TEXT = ScreenTexts.of("counters");

    private CounterTexts() {}

    public static String rules(Settings settings) {
        return Stream.of(
                        settings.pattern().toString(),
                        TEXT.word("rule", settings.restart()),
                        settings.restartFrom() == null
                                ? null
                                : TEXT.get("rule.from", Formats.date(settings.restartFrom())),
                        settings.codes() == null ? null : TEXT.get("rule.codes"),
                        settings.ranges().isEmpty() ? null : TEXT.get("rule.ranges"),
                        settings.step() == 1 ? null : TEXT.get("rule.step", settings.step()),
                        settings.end() == null ? null : TEXT.get("rule.end", settings.end()),
                        settings.link() == null ? null : TEXT.get("rule.link", settings.link()))
                .filter(Objects::nonNull)
                .collect(Collectors.joining(" · "));
    }
}
