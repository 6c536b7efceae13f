package dev.counterfoil.desktop.periods;

import static org.assertj.core.api.Assertions.assertThat;

import dev.counterfoil.model.Restart;
import dev.counterfoil.model.Settings;
import dev.counterfoil.values.Forecast;
import java.time.LocalDate;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import org.junit.jupiter.api.Test;

class ForecastTest {
    private static final LocalDate TODAY = LocalDate.of(2025, 12, 10);
    private static final SortedMap<LocalDate, Long> TEN_A_DAY =
            new TreeMap<>(Map.of(TODAY.minusDays(9), 60L, TODAY, 40L));

    private static Forecast forecast(Settings.Builder settings, long next) {
        return Forecast.find(settings.build(), next, TODAY, TEN_A_DAY).orElseThrow();
    }

    @Test
    void aRangeRunsOutAtTheRecentPace() {
        assertThat(forecast(Settings.named("a").step(2).end(300L), 201))
                .isEqualTo(new Forecast(50, TODAY.plusDays(5), false));
        assertThat(forecast(Settings.named("a").end(100L), 101).left()).isZero();
    }

    @Test
    void aMaximumLengthIsALimitToo() {
        Settings.Builder yearly =
                Settings.named("a").pattern("{YY}-{N}").restart(Restart.YEARLY).maxLength(6);
        assertThat(forecast(yearly, 100)).isEqualTo(new Forecast(900, TODAY.plusDays(90), true));
    }

    @Test
    void aCounterWithoutALimitHasNoForecast() {
        assertThat(Forecast.find(Settings.named("a").build(), 101, TODAY, TEN_A_DAY))
                .isEmpty();
    }
}
