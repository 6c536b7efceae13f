package dev.counterfoil.cli;

import dev.counterfoil.model.InvalidInputException;
import dev.counterfoil.model.Message;
import dev.counterfoil.model.Setting;
import dev.counterfoil.model.Settings;
import java.time.MonthDay;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;
import picocli.CommandLine.TypeConversionException;

/** The settings that {@code create}, {@code change} and {@code link} share. One that is not given stays as it is. */
final class SettingsOptions {
    enum DateOrder {
        STRICT,
        OFF
    }

    @Option(names = "--fiscal-start", paramLabel = "MONTH|MM-DD")
    private @Nullable MonthDay fiscalStart;

    @Option(names = "--date-order", paramLabel = "strict|off")
    private @Nullable DateOrder dateOrder;

    private final Map<Setting<?>, OptionSpec> options = new LinkedHashMap<>();

    /** Gives the command an option for each setting. Its text is the name of its value, a bar, and its help. */
    @Spec(Spec.Target.MIXEE)
    void addTo(CommandSpec command) {
        for (Setting<?> setting : Setting.without(Setting.Trait.OWN_OPTION)) {
            Message own = Message.of("cli.setting." + setting.key());
            String[] help = (own.hasText() ? own : setting.label()).text().split(" \\| ", 2);
            OptionSpec.Builder option = OptionSpec.builder("--" + setting.key()).description(help[help.length - 1]);
            if (setting.type() == Setting.Type.SWITCH) {
                option.type(Boolean.class).negatable(!setting.has(Setting.Trait.ONE_CALL));
            } else {
                option.type(String.class).paramLabel(help[0]).converters(text -> checked(setting, text.strip()));
            }
            options.put(setting, option.build());
        }
        options.values().forEach(command::addOption);
    }

    boolean isEmpty() {
        return fiscalStart == null
                && dateOrder == null
                && options.entrySet().stream()
                        .allMatch(option -> option.getKey().has(Setting.Trait.ONE_CALL)
                                || option.getValue().getValue() == null);
    }

    Settings.Builder applyTo(Settings.Builder settings) {
        options.forEach((setting, option) -> given(
                option.<@Nullable Object>getValue(),
                value -> settings.setText(setting, takesAway(setting, value.toString()) ? null : value.toString())));
        given(fiscalStart, settings::fiscalStart);
        given(dateOrder, order -> settings.strictDateOrder(order == DateOrder.STRICT));
        return settings;
    }

    static <T> void given(@Nullable T value, Consumer<T> setting) {
        if (value != null) {
            setting.accept(value);
        }
    }

    private static boolean takesAway(Setting<?> setting, String text) {
        return setting.usual() == null && text.equalsIgnoreCase("none");
    }

    private static String checked(Setting<?> setting, String text) {
        try {
            return takesAway(setting, text) ? text : Setting.write(setting.read(text));
        } catch (InvalidInputException e) {
            throw new TypeConversionException(e.getMessage());
        }
    }
}
