package dev.counterfoil;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.Architectures.layeredArchitecture;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import dev.counterfoil.store.Store;
import dev.counterfoil.store.Writing;
import java.io.IOException;
import java.nio.file.CopyOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

class LayeringTest {
    private static final JavaClasses PRODUCT = new ClassFileImporter()
            .withImportOption(new ImportOption.DoNotIncludeTests())
            .importPackages("dev.counterfoil");

    @Test
    void importsRunOneWay() {
        layeredArchitecture()
                .consideringOnlyDependenciesInLayers()
                .ensureAllClassesAreContainedInArchitecture()
                .layer("launcher")
                .definedBy("dev.counterfoil.launcher..")
                .layer("desktop")
                .definedBy("dev.counterfoil.desktop..")
                .layer("cli")
                .definedBy("dev.counterfoil.cli..")
                .layer("exchange")
                .definedBy("dev.counterfoil.exchange..")
                .layer("workstation")
                .definedBy("dev.counterfoil.workstation..")
                .layer("sharing")
                .definedBy("dev.counterfoil.sharing..")
                .layer("facade")
                .definedBy("dev.counterfoil")
                .layer("ledger")
                .definedBy("dev.counterfoil.ledger..")
                .layer("store")
                .definedBy("dev.counterfoil.store..")
                .layer("disk")
                .definedBy("dev.counterfoil.disk..")
                .layer("network")
                .definedBy("dev.counterfoil.network..")
                .layer("model")
                .definedBy("dev.counterfoil.model..")
                .whereLayer("launcher")
                .mayOnlyAccessLayers("desktop", "cli", "model")
                .whereLayer("desktop")
                .mayOnlyAccessLayers("sharing", "exchange", "workstation", "facade", "network", "disk", "model")
                .whereLayer("cli")
                .mayOnlyAccessLayers("sharing", "exchange", "workstation", "facade", "disk", "model")
                .whereLayer("sharing")
                .mayOnlyAccessLayers("exchange", "workstation", "facade", "network", "disk", "model")
                .whereLayer("exchange")
                .mayOnlyAccessLayers("facade", "disk", "model")
                .whereLayer("workstation")
                .mayOnlyAccessLayers("facade", "disk", "model")
                .whereLayer("facade")
                .mayOnlyAccessLayers("ledger", "store", "disk", "model")
                .whereLayer("ledger")
                .mayOnlyAccessLayers("store", "disk", "model")
                .whereLayer("store")
                .mayOnlyAccessLayers("network", "disk", "model")
                .whereLayer("network")
                .mayNotAccessAnyLayer()
                .whereLayer("disk")
                .mayOnlyAccessLayers("model")
                .whereLayer("model")
                .mayNotAccessAnyLayer()
                .check(PRODUCT);
    }

    @Test
    void noPackageIsPartOfACycle() {
        slices().matching("dev.(**)").should().beFreeOfCycles().check(PRODUCT);
    }

    @Test
    void rulesSeeOnlyTheirDraft() {
        noClasses()
                .that()
                .resideInAPackage("..ledger.rules..")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("..ledger.commit", "..ledger.guard", "java.sql..", "java.nio.file..")
                .orShould()
                .dependOnClassesThat()
                .belongToAnyOf(Store.class, Writing.class)
                .check(PRODUCT);
    }

    @Test
    void theArchitecturePageQuotesTheTransaction() throws IOException {
        String source =
                Files.readString(Path.of("src/main/java/dev/counterfoil/ledger/commit/CounterTransaction.java"));
        String method = source.substring(source.indexOf("    private Outcome run("), source.lastIndexOf("\n}"));

        assertThat(Files.readString(Path.of("docs/architecture.md"))).contains(method.stripIndent());
    }

    @Test
    void eachToolkitStaysInItsOwnPackage() {
        confined("javafx..", "dev.counterfoil.desktop..");
        confined("picocli..", "dev.counterfoil.cli..");
        confined("org.jdbi..", "dev.counterfoil.store.sql..");
    }

    @Test
    void theModelDoesNoInputOrOutput() {
        noClasses()
                .that()
                .resideInAPackage("dev.counterfoil.model..")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("java.sql..", "java.net..", "java.nio.channels..")
                .orShould()
                .dependOnClassesThat()
                .belongToAnyOf(Files.class)
                .check(PRODUCT);
    }

    private static void confined(String toolkit, String home) {
        noClasses()
                .that()
                .resideOutsideOfPackage(home)
                .should()
                .dependOnClassesThat()
                .resideInAPackage(toolkit)
                .check(PRODUCT);
    }

    /** A plain move fails on Windows while a virus scanner has the file open. */
    @Test
    void filesAreRenamedOnlyByDisk() {
        noClasses()
                .that()
                .resideOutsideOfPackage("dev.counterfoil.disk")
                .should()
                .callMethod(Files.class, "move", Path.class, Path.class, CopyOption[].class)
                .check(PRODUCT);
    }

    @Test
    void noTwoClassesShareAName() {
        assertThat(PRODUCT.stream()
                        .filter(JavaClass::isTopLevelClass)
                        .map(JavaClass::getSimpleName)
                        .filter(name -> !name.equals("package-info"))
                        .collect(Collectors.groupingBy(name -> name, Collectors.counting()))
                        .entrySet()
                        .stream()
                        .filter(name -> name.getValue() > 1))
                .isEmpty();
    }
}
