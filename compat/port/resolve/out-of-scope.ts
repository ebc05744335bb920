/** What radbas will not have, by the names that give it away, and the nearest thing that works. */
const TOPICS: readonly (readonly [names: RegExp, topic: string, instead: string])[] = [
  [
    /^(?:simset|simget|sim(?:sizes|ulink)|Simulink|(?:open|load|close|save|new)_system|(?:set|get)_param|add_(?:block|line))$/,
    "Simulink",
    "Step the plant in a loop, or integrate it with ode45.",
  ],
  [
    /^(?:ui(?:control|figure|menu|panel|table|button|axes|label|wait|resume|(?:get|put)file|getdir|open|import)|gui(?:de|data|handles|_mainfcn)|(?:input|quest|list)dlg|ginput|appdesigner|nntool|nftool|nprtool)$/,
    "user interfaces",
    "Set the values and file names in the script, or read them with input.",
  ],
  [
    /^(?:syms?|subs|vpa|vpasolve|dsolve|solve|simplify|matlabFunction|jacobian|laplace|ilaplace|taylor|symsum|pretty)$/,
    "symbolic mathematics",
    "Use an anonymous function with fzero, integral or ode45, or a polynomial with polyder and roots.",
  ],
  [
    /^(?:train(?:Network|net|ingOptions|Autoencoder)|dl(?:array|network|feval|gradient)|layerGraph|analyzeNetwork|[a-z]\w+Layer)$/,
    "deep learning",
    "feedforwardnet and patternnet train layers of neurons.",
  ],
  [
    /^(?:(?:narx|nar|timedelay|distdelay|layrec|elman)net|new(?:elm|narx|narxsp|fftd|dtdnn|lrn)|preparets|(?:close|open)loop|(?:add|remove)delay)$/,
    "networks with tapped delays",
    "Put the past values into the input's rows, and use newrb, newgrnn or feedforwardnet.",
  ],
  [
    /^(?:fit[cr]svm|fitcecoc|(?:lib)?svm(?:train|predict|classify)|templateSVM|(?:train|sim|tune|init)lssvm)$/,
    "support vector machines",
    "newpnn classifies and newgrnn or newrb regresses with the same Gaussian kernel.",
  ],
  [
    /^(?:fit[cr]?(?:tree|ensemble)|TreeBagger|classregtree|templateTree|(?:class|reg)RF_(?:train|predict))$/,
    "trees and ensembles",
    "fitcknn, newpnn and fitlm serve as baselines.",
  ],
  [
    /^(?:fitrgp|gpml)$/,
    "Gaussian processes",
    "newrbe interpolates with the same Gaussian kernel, and newgrnn smooths.",
  ],
  [
    /^(?:(?:array2|table2|read|write)?timetable|timetable2table|retime|timerange|synchronize)$/,
    "timetables",
    "Keep the dates as a variable of a table: compare them to pick rows, and resample with groupsummary or interp1.",
  ],
  [
    /^(?:bode|bodemag|nyquist|nichols|margin|rlocus|pzmap|freqresp)$/,
    "control design by frequency",
    "step, lsim, stepinfo and pole describe a system.",
  ],
  [
    /^(?:regionprops|bw(?:label|areaopen|conncomp|boundaries|morph|perim)|im(?:fill|dilate|erode|open|close)|strel)$/,
    "image segmentation",
    "Take features from the whole image, with graycoprops, imhist, dwt2 or dct2.",
  ],
  [
    /^(?:VideoWriter|writeVideo|movie2avi|avifile)$/,
    "video",
    "Write each frame as a picture, with print or saveas.",
  ],
  [
    /^(?:mex|mexext|loadlibrary|calllib)$/,
    "MEX files",
    "Put an .m version of the function beside the script.",
  ],
];

/** Why a missing function is missing, if it belongs to something that is out of scope. */
export function outOfScope(name: string): string | undefined {
  const [, topic, instead] = TOPICS.find(([names]) => names.test(name)) ?? [];
  return topic && `It belongs to ${topic}, which radbas leaves out of scope. ${instead}`;
}

export function describeMissing(name: string): string {
  const reason = outOfScope(name);
  return `Undefined function or variable '${name}': it is not in radbas or on the script's path.${reason ? ` ${reason}` : ""}`;
}
