package org.sluice.architecture;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.Architectures.layeredArchitecture;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import org.junit.jupiter.api.Test;

class DependenciesTest {
  private static final String ENGINE = "org.sluice.engine..";
  private static final String LANG = "org.sluice.lang..";
  private static final String CLI = "org.sluice.cli..";
  private static final String UI = "org.sluice.ui..";

  private static final JavaClasses PRODUCT =
      new ClassFileImporter()
          .withImportOption(ImportOption.Predefined.DO_NOT_INCLUDE_TESTS)
          .importPackages("org.sluice");

  /** Also fails if a layer is empty, or if a new bundle has not been given its place. */
  @Test
  void bundlesDependOneWay() {
    layeredArchitecture()
        .consideringOnlyDependenciesInLayers()
        .layer("engine")
        .definedBy(ENGINE)
        .layer("stores")
        .definedBy("org.sluice.stores..")
        .layer("lang")
        .definedBy(LANG)
        .layer("flow")
        .definedBy("org.sluice.flow..")
        .layer("design")
        .definedBy("org.sluice.design..")
        .optionalLayer("spark")
        .definedBy("org.sluice.spark..")
        .layer("cli")
        .definedBy(CLI)
        .layer("ui")
        .definedBy(UI)
        .whereLayer("ui")
        .mayNotBeAccessedByAnyLayer()
        .whereLayer("cli")
        .mayNotBeAccessedByAnyLayer()
        .whereLayer("spark")
        .mayOnlyBeAccessedByLayers("cli")
        .whereLayer("design")
        .mayOnlyBeAccessedByLayers("cli", "ui")
        .whereLayer("flow")
        .mayOnlyBeAccessedByLayers("design", "cli", "ui")
        .whereLayer("stores")
        .mayOnlyBeAccessedByLayers("flow", "design", "spark", "cli", "ui")
        .whereLayer("lang")
        .mayOnlyBeAccessedByLayers("flow", "design", "cli", "ui")
        .ensureAllClassesAreContainedInArchitecture()
        .check(PRODUCT);
  }

  @Test
  void theEngineKnowsNothingOfEclipseEmfOrXtext() {
    noClasses()
        .that()
        .resideInAPackage(ENGINE)
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage("org.eclipse..", "org.osgi..", "com.google.inject..", "org.antlr..")
        .check(PRODUCT);
  }

  @Test
  void onlyTheWorkbenchKnowsWidgets() {
    noClasses()
        .that()
        .resideOutsideOfPackage(UI)
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage("org.eclipse.swt..", "org.eclipse.jface..", "org.eclipse.ui..")
        .check(PRODUCT);
  }

  @Test
  void onlyItsOwnModulesKnowSpark() {
    noClasses()
        .that()
        .resideOutsideOfPackages("org.sluice.spark..", "org.sluice.cli.spark..")
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage("org.sluice..spark..", "org.apache.spark..", "org.apache.hadoop..")
        .check(PRODUCT);
  }

  @Test
  void onlyTheLanguageKnowsItsParser() {
    noClasses()
        .that()
        .resideOutsideOfPackage(LANG)
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage("org.eclipse.xtext..", "org.antlr..")
        .check(PRODUCT);
  }
}
