<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>org.sluice</groupId>
    <artifactId>org.sluice.parent</artifactId>
    <version>0.1.0-SNAPSHOT</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>
  <artifactId>org.sluice.ui</artifactId>
  <packaging>eclipse-plugin</packaging>
  <!-- Headless bundles are named twice: here for Maven, and in MANIFEST.MF for OSGi. -->
  <dependencies>
    <dependency>
      <groupId>org.sluice</groupId>
      <artifactId>org.sluice.design</artifactId>
      <version>${project.version}</version>
    </dependency>
  </dependencies>
</project>
