/**
 * MATLAB's properties that radbas keeps but does not draw, with the hidden and former ones that scripts still set.
 * They are listed so that any other name can be refused as misspelt. `Name=value` gives what one reads as until it
 * is set. `Name=?` is one that MATLAB computes and radbas does not, so reading it is an error. The rest read as `[]`.
 *
 * The lists are written from memory of MATLAB, and checked against the properties that Octave has.
 */

export const COMMON: string = `UserData ButtonDownFcn CreateFcn DeleteFcn ContextMenu UIContextMenu BusyAction=queue
  Interruptible=on HitTest=on PickableParts=visible BeingDeleted=off Selected=off SelectionHighlight=on Clipping=on
  Serializable=on ApplicationData Behavior Description EraseMode=normal LineSmoothing=off NodeChildren=?`;

const FONT: string = "FontUnits=points FontSmoothing=on";

const PLOT: string = `DataTipTemplate SeriesIndex=1 SourceTable AffectAutoLimits=on XLimInclude=on YLimInclude=on
  ZLimInclude=on CLimInclude=on ALimInclude=on AlignVertexCenters=off LineJoin=round XDataSource= YDataSource=
  ZDataSource= CDataSource= XVariable= YVariable= ZVariable=`;

/** What lines and scatter plots have for polar axes and for maps. */
const OTHER_COORDINATES: string = `ThetaDataSource= RDataSource= ThetaVariable= RVariable= LatitudeData LongitudeData
  LatitudeDataSource= LongitudeDataSource= LatitudeVariable= LongitudeVariable=`;
const MARKERS: string = "Marker=none MarkerSize=6 MarkerEdgeColor=auto MarkerFaceColor=none";
const BASELINE: string = "BaseLine ShowBaseLine=on";
const FUNCTION: string = `Function=? XFunction=? YFunction=? ZFunction=? XRange=? YRange=? TRange=? URange=? VRange=?
  MeshDensity=? AdaptiveMeshDensity=0 ShowPoles=on ShowContours=off`;
const LIGHTING: string = `FaceLighting=flat EdgeLighting=none BackFaceLighting=reverselit AmbientStrength=0.3
  DiffuseStrength=0.6 SpecularStrength=0.9 SpecularExponent=10 SpecularColorReflectance=1 FaceNormals VertexNormals
  NormalMode=auto AlphaDataMapping=scaled`;
const PLACED: string = "Layout PositionConstraint=outerposition ActivePositionProperty=outerposition";

function forEach(prefixes: readonly string[], names: string): string {
  return prefixes.map((prefix) => names.replace(/\S+/g, `${prefix}$&`)).join(" ");
}

function axes(): string {
  return `${FONT} ${PLACED} Layer=bottom BoxStyle=back ClippingStyle=3dbox AmbientLightColor=1,1,1 ALim=0,1
    Alphamap=? AlphaScale=linear ColorScale=linear LineStyleOrder=- LineStyleOrderIndex=1 NextSeriesIndex=1
    LineStyleCyclingMethod=aftercolor GridLineWidth=0.5 MinorGridLineWidth=0.5 MinorGridLineStyle=:
    MinorGridColor=0.1,0.1,0.1 MinorGridAlpha=0.25 TitleHorizontalAlignment=center SubtitleFontWeight=normal
    LooseInset=0.13,0.11,0.095,0.075 Projection=orthographic CameraPosition=? CameraTarget=? CameraUpVector=?
    CameraViewAngle=? CurrentPoint=0,0,0 SortMethod=childorder DrawMode=normal Toolbar ToolbarLocation=default
    Interactions InteractionOptions Backdrop SizeChangedFcn BubbleSizeLimits=? BubbleSizeRange=3,50
    ContentsVisible=on WarpToFill=on
    ${forEach([..."XYZ"], "Baseline Ruler MinorTickValues=?")}`;
}

const RULER: string = `${FONT} TickDirection=in TickLength=0.01,0.025 MinorTickValues=? LimitsChangedFcn
  LabelHorizontalAlignment=center SecondaryLabel Axle TickLabelGapOffset=2 TickLabelGapMultiplier=0.2 TickLabelColor=?
  FirstCrossoverValue=? SecondCrossoverValue=? Categories ReferenceDate`;

const WRITING: string = `${FONT} Margin=3 Editing=off Interactions Layer=middle`;

const ANNOTATION: string = `${WRITING} FitBoxToText=on FitHeightToText=off TextEdgeColor=none TextBackgroundColor=none
  TextLineWidth=0.5 TextMargin=2 TextRotation=0 HeadSize=10
  ${"Head Head1 Head2".replace(/\S+/g, "$&Style=vback2 $&Length=10 $&Width=10 $&Size=10")}`;

function tables(): Record<string, string> {
  const chart = `${PLACED} Toolbar ToolbarVisible=on`;
  return {
    root: `CallbackObject FixedWidthFontName=Courier MonitorPositions=1,1,1920,1080 PointerLocation=1,1 PointerWindow=0
      ScreenDepth=32 ScreenPixelsPerInch=96 ShowHiddenHandles=off RecursionLimit=500 CommandWindowSize=80,25 Diary=off
      DiaryFile=diary Echo=off Format=? FormatSpacing=? Language=english More=off HideUndocumented=on`,
    figure: `NumberTitle=on MenuBar=figure ToolBar=auto DockControls=on WindowStyle=normal WindowState=normal Resize=on
      IntegerHandle=on NextPlot=add Renderer=opengl GraphicsSmoothing=on InvertHardcopy=on Alphamap=? FileName= Icon=
      Pointer=arrow PointerShapeCData PointerShapeHotSpot=1,1 CurrentObject CurrentPoint=0,0 CurrentCharacter=
      SelectionType=normal Scrollable=off AutoResizeChildren=off Theme=light DoubleBuffer=on BackingStore=on
      ShareColors=on MinColormap=64 FixedColors DitherMap WVisual XDisplay XVisual JavaFrame CloseRequestFcn=closereq
      ResizeFcn SizeChangedFcn ThemeChangedFcn KeyPressFcn KeyReleaseFcn
      ${forEach(["Window"], "ButtonDownFcn ButtonMotionFcn ButtonUpFcn KeyPressFcn KeyReleaseFcn ScrollWheelFcn")}`,
    tiledchartlayout: `${chart} TileSpacing=loose Padding=loose TileIndexing=rowmajor Units=normalized
      Position=0.13,0.11,0.775,0.815 InnerPosition=0.13,0.11,0.775,0.815 OuterPosition=0,0,1,1`,
    axes: axes(),
    polaraxes: `${axes()} ThetaAxisUnits=degrees RAxisLocation=80`,
    heatmap: `${chart} GridVisible=on ColorScaling=scaled ColorMethod=none MissingDataColor=0.15,0.15,0.15
      MissingDataLabel=NaN SourceTable XVariable= YVariable= ColorVariable= XLimits=? YLimits=?`,
    confusionmatrixchart: `${chart} GridVisible=on`,
    numericruler: RULER,
    colorbar: `${RULER} Layout Box=on AxisLocation=out YAxisLocation=right XAxisLocation=bottom TickDir=in Ruler
      Colormap=?`,
    legend: `${FONT} Layout ItemHitFcn ItemTokenSize=30,18 IconColumnWidth=30 Direction=normal BackgroundAlpha=1
      BoxFace EntryContainer PlotChildren=? Axes=? TextPosition=right XColor=? YColor=?`,
    text: `${WRITING} ${PLOT}`,
    annotation: ANNOTATION,
    line: `${PLOT} ${OTHER_COORDINATES} ${FUNCTION} MaximumNumPoints=1000000 DatetimeTickFormat= DurationTickFormat=`,
    stair: PLOT,
    stem: `${PLOT} ${BASELINE}`,
    errorbar: `${PLOT} LData=? UData=? LDataSource= UDataSource= Bar Cap Line
      ${forEach([..."XY"], "NegativeDeltaSource= PositiveDeltaSource=")}`,
    scatter: `${PLOT} ${OTHER_COORDINATES} MarkerEdgeAlpha=1 AlphaData=1 AlphaDataMapping=scaled SizeDataSource= SizeVariable=
      ColorVariable= AlphaVariable= Jitter=off JitterAmount=0.2 ${forEach([..."XYZ"], "Jitter=none JitterWidth=0.9")}`,
    quiver: `${PLOT} ${MARKERS} WData UDataSource= VDataSource= WDataSource= ShowArrowHead=on MaxHeadSize=0.2
      Alignment=tail ScaleFactor=?`,
    constantline: `${PLOT} ${FONT} Alpha=0.7 LabelHorizontalAlignment=right LabelVerticalAlignment=top
      LabelOrientation=aligned LabelColor=? Layer=top`,
    bar: `${PLOT} ${BASELINE} ${FONT} BarLayout=? GroupWidth=? Labels LabelLocation=end-outside LabelColor=? Face Edge`,
    area: `${PLOT} ${BASELINE} Face Edge`,
    histogram: `${PLOT} DisplayStyle=bar BarWidth=0.9 Categories DisplayOrder=data NumDisplayBins=? OthersValue=0
      ShowOthers=off`,
    boxchart: `${PLOT} JitterOutliers=off ColorGroupLayout=grouped ColorGroupWidth=? CapWidth=?`,
    patch: `${PLOT} ${MARKERS} ${LIGHTING} Faces=? Vertices=? FaceVertexCData=? FaceVertexAlphaData`,
    rectangle: PLOT,
    surface: `${PLOT} ${MARKERS} ${LIGHTING} ${FUNCTION} MeshStyle=both AlphaData=1`,
    image: `${PLOT} AlphaDataMapping=none Interpolation=nearest MaxRenderedResolution=none`,
    contour: `${PLOT} ${FUNCTION} ContourMatrix=? TextList=? TextStep=? LabelSpacing=144 LabelFormat=%g LabelColor=?
      FaceColor=? ContourZLevel=0`,
  };
}

let byType: Record<string, string> | undefined;

/** The lists, by the `Type` of the objects that have them. */
export function undrawnLists(): Readonly<Record<string, string>> {
  byType ??= tables();
  return byType;
}
