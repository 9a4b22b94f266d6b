import { areasInTable } from './area.js';

/**
 * The World Bank's regions and groupings, then the IMF's, under codes of our own.
 * A loose name stands under each area that it may mean, and so is asked about.
 */
export const AGGREGATES = areasInTable(
  true,
  `
  WLD 1W World; global; worldwide; globally; whole world
  EMU XC Euro area; eurozone; euro zone; euroarea; euroland; europe; european
  EUU EU European Union; eu 27; europe; european
  OED OE OECD members; oecd; oecd total; oecd area; oecd group; oecd average
  HIC XD High income; high income economies
  UMC XT Upper middle income
  MIC XP Middle income
  LMC XN Lower middle income
  LMY XO Low & middle income; developing world; developing countries; developing economies; developing nations
  LIC XM Low income
  INX XY Not classified
  ARB 1A Arab World
  EAS Z4 East Asia & Pacific; east asia; asia pacific; apac; asia
  SAS 8S South Asia; south asian; asia
  ECS Z7 Europe & Central Asia; europe; european
  CEB B8 Central Europe and the Baltics
  LCN ZJ Latin America & Caribbean; latin america; latin american; latam
  NAC XU North America; north american
  MEA ZQ Middle East, North Africa, Afghanistan & Pakistan; middle east and north africa; mena; middle east; africa
  SSF ZG Sub-Saharan Africa; sub saharan; sub saharan african; subsaharan; subsaharan africa; africa
  AFE ZH Africa Eastern and Southern; eastern and southern africa
  AFW ZI Africa Western and Central; western and central africa
  AFR A9 Africa as a whole
  NAF M2 North Africa
  MDE M1 Middle East (developing only)
  EAP 4E East Asia & Pacific (excluding high income)
  ECA 7E Europe & Central Asia (excluding high income)
  LAC XJ Latin America & Caribbean (excluding high income)
  MNA XQ Middle East, North Africa, Afghanistan & Pakistan (excluding high income)
  SSA ZF Sub-Saharan Africa (excluding high income)
  SXZ A4 Sub-Saharan Africa excluding South Africa
  XZN A5 Sub-Saharan Africa excluding South Africa and Nigeria
  RRS R6 Resource rich Sub-Saharan Africa countries
  NRS 6X Non-resource rich Sub-Saharan Africa countries
  SST S1 Small states
  PSS S2 Pacific island small states
  CSS S3 Caribbean small states
  OSS S4 Other small states
  LDC XL Least developed countries; least developed countries un classification
  HPC XE Heavily indebted poor countries; hipc; heavily indebted poor countries hipc
  FCS F1 Fragile and conflict affected situations; fragile states
  PRE V1 Pre-demographic dividend
  EAR V2 Early-demographic dividend
  LTE V3 Late-demographic dividend
  PST V4 Post-demographic dividend
  IBT ZT IDA & IBRD total
  IBD XF IBRD only
  IBB ZB IBRD, including blend
  BHI B1 IBRD countries classified as high income
  IDA XG IDA total
  IDB XH IDA blend
  IDX XI IDA only
  FXS 6F IDA countries classified as fragile situations, excluding Sub-Saharan Africa
  NXS 6N IDA countries not classified as fragile situations, excluding Sub-Saharan Africa
  DSF F6 IDA countries in Sub-Saharan Africa classified as fragile situations
  DNS N6 IDA countries in Sub-Saharan Africa not classified as fragile situations
  TEA T4 East Asia & Pacific (IDA & IBRD countries)
  TEC T7 Europe & Central Asia (IDA & IBRD countries)
  TLA T2 Latin America & the Caribbean (IDA & IBRD countries)
  TMN T3 Middle East, North Africa, Afghanistan & Pakistan (IDA & IBRD)
  TSA T5 South Asia (IDA & IBRD)
  TSS T6 Sub-Saharan Africa (IDA & IBRD countries)
  BEA B4 East Asia & Pacific (IBRD-only countries)
  BEC B7 Europe & Central Asia (IBRD-only countries)
  BLA B2 Latin America & the Caribbean (IBRD-only countries)
  BMN B3 Middle East, North Africa, Afghanistan & Pakistan (IBRD only)
  BSS B6 Sub-Saharan Africa (IBRD-only countries)
  DEA D4 East Asia & Pacific (IDA-eligible countries)
  DEC D7 Europe & Central Asia (IDA-eligible countries)
  DLA D2 Latin America & the Caribbean (IDA-eligible countries)
  DMN D3 Middle East, North Africa, Afghanistan & Pakistan (IDA total)
  DSA D5 South Asia (IDA-eligible countries)
  DSS D6 Sub-Saharan Africa (IDA-eligible countries)
  CEA C4 East Asia and the Pacific (IFC classification)
  CEU C5 Europe and Central Asia (IFC classification)
  CLA C6 Latin America and the Caribbean (IFC classification)
  CME C7 Middle East and North Africa (IFC classification)
  CSA C8 South Asia (IFC classification)
  CAA C9 Sub-Saharan Africa (IFC classification)
  ADV -- Advanced economies; developed economies; advanced countries; developed countries; developed nations; developed world
  EMD -- Emerging market and developing economies; emerging economies; emerging market economies; emerging and developing economies; emde; emerging markets
  EDA -- Emerging and developing Asia; emerging asia; developing asia
  EDE -- Emerging and developing Europe; emerging europe
  MCA -- Middle East and Central Asia
  AS5 -- ASEAN-5
  MAE -- Major advanced economies; g7 as a whole; g7 total
  OAE -- Other advanced economies
`,
);
