package dev.counterfoil;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.LiteralTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.TreeScanner;
import dev.counterfoil.model.Language;
import dev.counterfoil.model.Message;
import dev.counterfoil.model.Setting;
import java.io.IOException;
import java.io.Reader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.tools.JavaCompiler;
import javax.tools.StandardJavaFileManager;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

/** Holds the codes in the source against the English bundles, since most messages show only when something goes wrong. */
class MessageCodesTest {
    private static final Pattern CODE = Pattern.compile("[a-z][a-z0-9-]*(\\.[a-z0-9-]+)+");
    private static final Pattern SPECIFIER = Pattern.compile("%(?:(\\d+)\\$)?[-#+ 0,(]*\\d*(?:\\.\\d+)?(.)");

    private static final Pattern COMMAND = Pattern.compile(
            "--[a-z]|counterfoil [a-z]|\\binit\\b|share (start|stop|status)|user add"
                    + "|\\b[Rr]un (verify|join|check|doctor)|(?i:command line|\\w+ command takes|ligne de commande|línea de comandos|Kommandozeile)|COUNTERFOIL_(DB|PASSWORD)");
    private static final Pattern COMMAND_OR_ITS_WORD = Pattern.compile(
            COMMAND + "|(?i:acknowledg|withdr[ae]w|\\bhash\\b(?!:)|\\bregister\\b|keyring|embedded|request key)");

    /** A place where a message is made. */
    private record Use(String file, String code, int arguments) {}

    private static final Map<String, String> TEXTS = new TreeMap<>();
    private static final List<Use> USES = new ArrayList<>();
    private static final Set<String> LITERALS = new HashSet<>();
    private static final Set<String> BEYOND_COMMAND_LINE = new HashSet<>();

    @BeforeAll
    static void readBundlesAndSource() throws IOException {
        Properties texts = new Properties();
        try (Reader reader =
                Files.newBufferedReader(Path.of("src/main/resources/dev/counterfoil/messages.properties"))) {
            texts.load(reader);
        }
        texts.stringPropertyNames().stream()
                .filter(key -> !key.startsWith("screen.") && !key.startsWith("help."))
                .forEach(key -> TEXTS.put(key, texts.getProperty(key)));
        JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
        try (StandardJavaFileManager sources = compiler.getStandardFileManager(null, null, UTF_8)) {
            JavacTask task = (JavacTask) compiler.getTask(
                    null,
                    sources,
                    null,
                    List.of("-proc:none"),
                    null,
                    sources.getJavaFileObjectsFromPaths(files("src/main/java", ".*\\.java")));
            for (CompilationUnitTree unit : task.parse()) {
                LITERALS.addAll(codesIn(unit));
                findUses(unit);
                if (!unit.getSourceFile().getName().matches(".*\\b(cli|launcher|HistoryExport)\\b.*")) {
                    codesIn(unit).stream()
                            .filter(code -> !code.startsWith("cli."))
                            .forEach(BEYOND_COMMAND_LINE::add);
                }
            }
        }
    }

    @Test
    void everyCodeHasItsText() {
        assertThat(USES)
                .hasSizeGreaterThan(100)
                .filteredOn(use -> texts(use.code()).isEmpty())
                .isEmpty();
    }

    @Test
    void everyTextTakesTheArgumentsThatItIsGiven() {
        assertThat(USES)
                .filteredOn(use -> texts(use.code()).stream()
                        .map(MessageCodesTest::argumentsOf)
                        .max(Integer::compare)
                        .filter(taken -> taken != use.arguments())
                        .isPresent())
                .isEmpty();
    }

    @Test
    void noTextIsUnused() {
        assertThat(TEXTS.keySet())
                // An entry's lines and their values are looked up by their stored names.
                .filteredOn(key -> !key.matches("entry\\.(line|word)\\..*|setting\\.template(-entry)?"))
                .filteredOn(key -> Setting.without(Setting.Trait.RARE).stream()
                        .noneMatch(setting -> setting.label().code().equals(codeOf(key))))
                .filteredOn(key -> Setting.without(Setting.Trait.OWN_OPTION).stream()
                        .noneMatch(setting -> key.matches("(cli\\.)?setting\\." + setting.key())))
                .filteredOn(key -> !LITERALS.contains(key) && !LITERALS.contains(codeOf(key)))
                .isEmpty();
    }

    /** What the command line says otherwise stands under the key with {@code .cli}. */
    @Test
    void nothingThatTheWindowCanSayNamesACommandOrUsesItsWords() throws IOException {
        List<String> faults = new ArrayList<>();
        for (Path bundle : files("src/main/resources/dev/counterfoil", "messages.*\\.properties")) {
            Pattern unfit = bundle.getFileName().toString().contains("_") ? COMMAND : COMMAND_OR_ITS_WORD;
            Files.readAllLines(bundle).stream()
                    .map(line -> line.split("=", 2))
                    .filter(text -> !text[0].endsWith(".cli") && BEYOND_COMMAND_LINE.contains(codeOf(text[0])))
                    .filter(text -> unfit.matcher(text[1]).find())
                    .forEach(text -> faults.add(bundle.getFileName() + ": " + String.join("=", text)));
        }
        assertThat(BEYOND_COMMAND_LINE).hasSizeGreaterThan(500);
        assertThat(faults).isEmpty();
    }

    @Test
    void theCommandLineKeepsItsAdvice() {
        Message why = Message.of("text.plain", Message.of("database.not-set-up", "office"));

        assertThat(why.text()).endsWith("set it up with init.").containsPattern(COMMAND);
        assertThat(Language.NEUTRAL.say(why)).endsWith("choose \"Set up this database\".");
    }

    @Test
    void argumentsAreCountedByPlaceOrByIndex() {
        assertThat(argumentsOf("100%% sure")).isZero();
        assertThat(argumentsOf("%s and %,d")).isEqualTo(2);
        assertThat(argumentsOf("%3$s, then %s")).isEqualTo(3);
    }

    private static String codeOf(String key) {
        return key.replaceFirst("(\\.one|\\.many)?(\\.cli)?$", "");
    }

    /** Returns a code's text, or both its singular and plural, also as the command line has them; or nothing. */
    private static List<String> texts(String code) {
        List<String> keys = TEXTS.containsKey(code) ? List.of(code) : List.of(code + ".one", code + ".many");
        return TEXTS.keySet().containsAll(keys)
                ? keys.stream()
                        .flatMap(key -> Stream.of(key, key + ".cli"))
                        .filter(TEXTS::containsKey)
                        .map(TEXTS::get)
                        .toList()
                : List.of();
    }

    private static int argumentsOf(String text) {
        int inOrder = 0;
        int highest = 0;
        for (Matcher specifier = SPECIFIER.matcher(text); specifier.find(); ) {
            if (specifier.group(1) != null) {
                highest = Math.max(highest, Integer.parseInt(specifier.group(1)));
            } else if (!"%n".contains(specifier.group(2))) {
                inOrder++;
            }
        }
        return Math.max(inOrder, highest);
    }

    private static void findUses(CompilationUnitTree unit) {
        String file = Path.of(unit.getSourceFile().toUri()).getFileName().toString();
        new TreeScanner<Void, Void>() {
            @Override
            public Void visitMethodInvocation(MethodInvocationTree call, Void unused) {
                List<? extends ExpressionTree> arguments = call.getArguments();
                if (call.getMethodSelect().toString().matches("Message\\.(of|counted)|\\w+\\.because")) {
                    (arguments.get(0).toString().contains("Message.") ? List.<String>of() : codesIn(arguments.get(0)))
                            .forEach(code -> USES.add(new Use(file, code, arguments.size() - 1)));
                }
                return super.visitMethodInvocation(call, null);
            }
        }.scan(unit, null);
    }

    private static List<String> codesIn(Tree tree) {
        List<String> codes = new ArrayList<>();
        new TreeScanner<Void, Void>() {
            @Override
            public Void visitLiteral(LiteralTree literal, Void unused) {
                if (literal.getValue() instanceof String text
                        && CODE.matcher(text).matches()) {
                    codes.add(text);
                }
                return null;
            }
        }.scan(tree, null);
        return codes;
    }

    private static List<Path> files(String folder, String names) throws IOException {
        try (Stream<Path> all = Files.walk(Path.of(folder))) {
            return all.filter(file -> file.getFileName().toString().matches(names))
                    .toList();
        }
    }
}
