package dev.counterfoil.desktop.controls;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.counterfoil.model.InvalidInputException;
import java.time.LocalDate;
import java.util.Locale;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FormatsTest {
    private static final LocalDate TODAY = LocalDate.of(2026, 1, 2);

    private final Locale before = Locale.getDefault(Locale.Category.FORMAT);

    @AfterEach
    void restoreLocale() {
        Locale.setDefault(Locale.Category.FORMAT, before);
    }

    @ParameterizedTest
    @CsvSource({
        "de-DE, 3.4.2025, 2025-04-03",
        "de-DE, 3.4.25, 2025-04-03",
        "de-DE, 30.12., 2025-12-30",
        "de-DE, 5.1, 2026-01-05",
        "en-US, 3/4/2025, 2025-03-04",
        "en-US, 05.12.2026, 2026-12-05",
        "en-US, 22.12.2026, 2026-12-22",
        "en-US, 2312, 2025-12-23",
        "en-US, 23.12, 2025-12-23",
        "en-US, 5 Dec 2025, 2025-12-05",
        "de-DE, 0512, 2025-12-05",
        "de-DE, 20250101, 2025-01-01",
        "en-GB, 3/4/2025, 2025-04-03",
        "en-US, ' 2025-04-03 ', 2025-04-03",
        "ja-JP, 25/4/3, 2025-04-03"
    })
    void aDateIsReadAsTheLocaleWritesIt(String locale, String typed, LocalDate meant) {
        Locale.setDefault(Locale.Category.FORMAT, Locale.forLanguageTag(locale));
        assertThat(Formats.parseDate(typed, TODAY)).isEqualTo(meant);
    }

    @ParameterizedTest
    @CsvSource({"30.2.2025", "1.13.2025", "1.1.202", "1.1.2", "soon", "45000"})
    void whatIsNoDateIsRefusedWithAnExample(String typed) {
        Locale.setDefault(Locale.Category.FORMAT, Locale.GERMANY);
        assertThatThrownBy(() -> Formats.parseDate(typed, TODAY))
                .isInstanceOf(InvalidInputException.class)
                .hasMessageContaining("02.01.2026");
    }

    @Test
    void everyLocaleReadsBackTheDateThatItShows() {
        LocalDate date = LocalDate.of(2025, 4, 3);
        for (Locale locale : Locale.getAvailableLocales()) {
            Locale.setDefault(Locale.Category.FORMAT, locale);
            assertThat(Formats.parseDate(Formats.date(date), TODAY))
                    .as("%s", locale)
                    .isEqualTo(date);
        }
    }

    @Test
    void figuresFollowTheLocale() {
        Locale.setDefault(Locale.Category.FORMAT, Locale.GERMANY);
        assertThat(Formats.count(1204)).isEqualTo("1.204");
    }
}
